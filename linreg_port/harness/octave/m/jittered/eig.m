function varargout = eig (varargin)
  [varargout{1:max (1, nargout)}] = builtin ("eig", varargin{:});
  if (nargout > 1)
    varargout{1} .*= __lp_signs__ (columns (varargout{1}));
  endif
endfunction

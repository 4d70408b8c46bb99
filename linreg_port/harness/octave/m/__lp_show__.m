function __lp_show__ (name, value)
  ## Display VALUE without layout, between the marks that comparison/tokens.py looks for.
  if (ischar (value) && strcmp (name, ""))
    builtin ("disp", value);
    return;
  endif
  printf ("\002%s\037", name);
  if ((isnumeric (value) || islogical (value)) && ismatrix (value) && ! issparse (value) && ! isempty (value))
    by_rows = value.';
    number = ifelse (isa (value, "single"), "%.6g", "%.15g");
    if (iscomplex (value))
      printf ([repmat([" " number "%+" number(2:end) "j"], 1, columns (value)) "\n"],
              [real(by_rows(:)), imag(by_rows(:))].');
    else
      printf ([repmat([" " number], 1, columns (value)) "\n"], by_rows);
    endif
  endif
  printf ("\003");
endfunction

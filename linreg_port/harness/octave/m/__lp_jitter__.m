function value = __lp_jitter__ (scope, value, new_seed)
  ## Disturb the last bits of VALUE, as other arithmetic would. Seed 0 disturbs nothing.
  ## SCOPE: 0 all inexact numbers; 1 the same, in arrays only; 2 a solver's matrix, exact entries too.
  persistent seed = 0;
  if (nargin == 3)
    mlock ();
    seed = new_seed;
  elseif (seed && isfloat (value))
    if (scope && isscalar (value))
      return;
    elseif (issparse (value))
      value = spfun (@(entries) __lp_jitter__ (scope, entries), value);
      return;
    endif
    ## The disturbance is a function of the value, so that equal numbers stay equal and symmetric matrices
    ## symmetric. Seed 1 leans one way, as rounding does when the same term is added again and again.
    [fraction, ~] = log2 (abs (value));
    shift = 16 * sin (fraction * (seed * 1.1e17)) + (seed == 1);
    keep = ! isfinite (value);
    if (isa (value, "single"))
      shift *= 2^-23;
      keep |= value == fix (value);
    elseif (scope == 2)
      shift *= 2^-52;
    else
      shift *= 2^-52;
      keep |= value == fix (value) | value == double (single (value));
    endif
    shift(keep) = 0;
    value .*= 1 + shift;
  endif
endfunction

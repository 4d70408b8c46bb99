function __lp_trace__ (site, value)
  ## Log one assignment, in the layout that diagnosis/trace.py describes.
  persistent hits = zeros (1, 1e5);
  persistent room = 2e7;
  if (room < 0 || ! (isnumeric (value) || islogical (value)) || issparse (value))
    return;
  endif
  numbers = double (value(:).');
  if (iscomplex (numbers))
    numbers = [real(numbers), imag(numbers)];
  endif
  count = numel (numbers);
  limit = 32;
  if (++hits(site) <= 3)
    mlock ();
    limit = 10000;
  endif
  if (count > limit)
    numbers = [numbers(1 + floor ((0:29) * count / 30)), sum(abs (numbers)), (1:count) * abs(numbers).' / count];
  endif
  entry = [site, rows(value), numel(value), numel(numbers), numbers];
  room -= 30 + numel (entry);
  __lp_log__ (4, entry);
endfunction

function log = __lp_trace__ (site, value)
  ## Log one assignment, in the layout that diagnosis/trace.py describes. Site 0 takes the log.
  persistent capacity = 1024;
  persistent entries = cell (1, capacity);
  persistent used = 0;
  persistent hits = zeros (1, 1e5);
  persistent room = 2e7;
  if (! site)
    log = full ([entries{1:used}]);
    return;
  elseif (room < 0)
    return;
  endif
  hit = ++hits(site);
  count = kept = numel (value);
  numbers = double (value(:).');  # An error, for a struct or a cell, is caught by the caller.
  if (iscomplex (numbers))
    numbers = [real(numbers), imag(numbers)];
    kept *= 2;
  endif
  if (kept > 32 && (hit > 3 || kept > 10000))
    sizes = abs (numbers);
    numbers = [numbers(1 + floor ((0:29) * kept / 30)), sum(sizes), (1:kept) * sizes.' / kept];
    kept = 32;
  endif
  if (++used == 1)
    mlock ();
  elseif (used > capacity)
    capacity *= 2;
    entries{capacity} = [];
  endif
  room -= 34 + kept;
  entries{used} = [site, rows(value), count, kept, numbers];
endfunction

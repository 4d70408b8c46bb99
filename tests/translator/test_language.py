"""Places where Python's meaning differs from MATLAB's."""

import pytest

VALUE_SEMANTICS = """
a = [1 2 3]; b = a; b(1) = 9; c = a; a(2) = 7; d = a'; e1 = a(1:2); a(1) = 5;

A = [1 2; 3 4]; r = A(1, :); T = A'; f = A(:); R = reshape(A, 1, 4); A(1, 1) = 0;

function x = spoil(x), x(1) = 0; end
function y = same(x), y = x; end
function [p, q] = twins(), p = [1 2]; q = p; end
a = [1 2]; b = spoil(a); c = same(a); c(2) = 5; [p, q] = twins(); p(1) = 7;

x = [1 2]; s.x = x; c = {x}; x(1) = 5; t = s; t.x(2) = 8; d = c; d{1}(1) = 4; y = s.x; y(1) = 3;

x = [1 2]; old = x; for k = 1:3, x += 1; change = x - old; old = x; end

x = [0 0]; for k = 1:3, x(1) = k; kept{k} = x; runs(k).x = x; end

a = 1; v = [1 2]; f = @(x) a * x + v; a = 2; v(1) = 9; y = f(1);
for k = 1:2, g{k} = @() k; end
z = g{1}(); clear g

function s = touch(s), s.v(1) = 9; end
s.v = [1 2]; t = touch(s);

A = [1 2; 3 4]; for column = A, A(:, 2) = 0; last = column; end

A = [1 2; 3 4]; first = A(1, :); A(1, :) = A(2, :); A(2, :) = first; B = A; B([1 2], :) = B([2 1], :);

a = []; for k = 1:5, a = [a k]; if k == 3, b = a; end, end
for k = 1:2, b = [b 0]; end
"""

CLASSES = """
v = 1:3; v(2) = 0.5; A = [7 2; 3 9]; A(2, :) = A(2, :) - 3 / 7 * A(1, :); z = zeros(1, 2); z(1) = 2i;

f = 1; for k = 1:25, f = f * k; end
a = 0; b = 1; for k = 1:100, t = a + b; a = b; b = t; end
p = 2 .^ (1:70); q = 2 .^ -(1:3); r = (1:5) .^ 30; s = 10 ^ -2; u = 3 ^ 50; w = sqrt(f);

a = true + true; b = [true false] + [true true]; c = -[true false]; d = [true true] * [true; true];
m = [true false]; m(2) = 3; n = ~[1 0 2]; p = ~0; q = (1 < 2) - (2 < 3); r = 3 > 2 > 1; s = [1 2] & [0 3];

b = [1; 2]; p = [2 1; 1 3] \\ b; q = [1 2; 2 1] \\ b; r = [1 2; 0 3] \\ b; s = [1 2; 2 4] \\ b; t = [1 2; 0 0] \\ b;
u = [1 2i; 3 4] \\ b; v = [1 2] \\ 3; w = b \\ [2; 5]; x = b' / [1 2; 3 4]; y = [2 1; 1 3] ^ -1; z = 2 ^ [1 0; 0 2];

a = 1 / 0; b = -1 / 0; c = 0 / 0; v = [1 2]; hits = 0; misses = 0;
for k = 1:2, if v(k) > 5, hits++; elseif v(k) > 4, misses++; end, end
precision = hits / (hits + misses); score = 2 * precision / (precision + precision);

s = 'hello'; a = s(1); b = s(end:-1:1); c = s + 1; d = s == 'l'; s(1) = 'j'; t = [s ' ' 65]; s(2:3) = [];
s(end + 1) = '!'; u = s(s ~= 'l');

function f = factorial_of(n), if n <= 1, f = 1; else f = n * factorial_of(n - 1); end, end
function f = fib(n), if n < 3, f = 1; else f = fib(n - 1) + fib(n - 2); end, end
a = factorial_of(25); b = fib(12);
"""

SUBSCRIPTS = """
A = reshape(1:12, 3, 4); a = A(5); b = A([1 5; 2 7]); c = A(A > 6); d = A(end); f = A(end, end - 1);
g = A(2:end); h = A([1 3], [2 4]); k = A(:, end:-1:1); m = A(:)'; n = A(logical([1 0 1]), :); p = A(4 / 2, 1);

v = 10:10:50; n = 1; a = v(1:n - 2); b = v(end - 1:end); c = v([2; 3]); d = v(4:-1:2); f = v(:, 2); g = v([1 1], :);
h = v(round(end / 2)); k = v([]); m = v(min(end, 9)); w = v(:); q = w(:, [1 1]);

x(3) = 1; y = [1; 2]; y(4) = 5; A = [1 2]; A(3, 3) = 1; B = []; B(:, end + 1) = [1; 2]; B(end + 1, :) = 7;
z = 5; z(2) = 6; w = [1 2]; w(4:5) = [7 8]; C(2, :) = [1 2 3];

for k = 1:4, v(k) = k ^ 2; M(k, :) = [k 1]; N(:, k) = [k; 2; 3]; P(k, k) = 1; Q(:, :, k) = k * eye(2); end

x = [1 2]; for k = 3:5, x(k) = mean(x) + x(end); end
f = 1; f(2) = f(1) + 1; A = [1; 2]; A(:, 2) = A * 2; c = {1}; c{3} = numel(c); s.h = 2; s.h(3) = max(-s.h);

J = zeros(3, 1); k = 0; while k < 6, k = k + 1; J(k) = k; end

v = 1:6; v(2) = []; v([1 end]) = []; v(v > 4) = [];

A = reshape(1:12, 3, 4); A(2, :) = []; A(:, [1 3]) = []; B = A; B(2) = []; c = {1, 'a', 3}; c(2) = [];

A = zeros(2, 3); A(A == 0) = 1:6; A(2) = 9; A(A > 5) = -1; B = A; B(:) = 6:-1:1; C = A; C([1 2], [1 3]) = [1 2; 3 4];
D = A; D(:, 2) = [7 8]; E = A; E(1, :) = 0;

rows_ = []; r = []; c = []; for k = 1:3, r = [r; k 2 * k]; c = [c; k]; if k > 5, rows_ = [rows_; k]; end, end
n = size(rows_, 2); m = mean(r); t = c' * c;

y = [3 1 2]; [~, order] = sort(y); z = y(order); top = y(order(1:2)); at = find(y > 1); w = y(at); n = numel(at);

T = zeros(2, 3, 2); T(:, :, 2) = [1 2 3; 4 5 6]; a = T(:, :, 2); b = T(1, :, 2); c = sum(T, 3); d = T(1, 2, :);
f = T .* [1; 2]; g = size(T); h = T(8);
"""

CONTROL = """
for k = 1:3, end
for m = 10:-3:1, end
for x = 0:0.25:1, end
v = zeros(1, 3); for n = 1:3, v(n) = n; end
after = n + k;

t = 0; for k = 1:3, k = k * 2; t = t + k; end
for c = [1 2; 3 4], s = c; end
for q = [1; 2], whole = q; end
for w = {1, 'a'}, item = w; end
N = 0.3 / 0.1; count = 0; for k = 1:N, count++; end

acc = 0; H = 0; X = [1 2; 3 4; 5 7]; for k = 1:3, acc = acc + X(k, :)'; H = H + X(k, :)' * X(k, :); end
step = H \\ acc;

t = 0; for k = 1:9, if mod(k, 2), continue; end, if k > 6, break; end, t += k / 2; end
n = 0; do n++; until n >= 3
if [], a = 1; elseif [1 0], a = 2; elseif [1 1], a = 3; end

for k = 1:3
  switch k
    case 1, a = 'one';
    case {2, 5}, b = [1 2];
    otherwise, c = k;
  end
end
switch 'x', case 'y', d = 1; case {'w', 'x'}, d = 2; end

x = 1;
try, x = [1 2]; error('my:id', 'bad %d', 3); x = 5; catch problem_, end
try
  v = [1 2]; y = v(3);
catch
  y = x * 2;
end
try
  error('plain');
catch problem_
  text = problem_.message;
end
unwind_protect, z = 1; unwind_protect_cleanup, w = 2; end_unwind_protect

best = []; for k = 1:4, if isempty(best) || k < best, best = k; end, end
twice = best * [1 2];

for k = 1:3, if k > 1, gap = now_ - before_; end, before_ = k; now_ = 2 * k; end

for k = 1:2, for m = 1:4 - k, v(m) = k; end, n(k) = numel(v); clear v; end

3 + 4; a = ans * 2;
"""

FUNCTIONS = """
function [s, d] = both(a, b), if nargin < 2, b = 10; end, s = a + b; if nargout > 1, d = a - b; end, end
p = both(1); [q, r] = both(1, 2); [~, t] = both([1 2], 3);

function n = count(a, varargin), n = nargin; for k = 1:numel(varargin), n = n + varargin{k}; end, end
a = count(1); b = count(1, 2, 3);

function y = square(x), y = x * x; end
function n = longest(x), n = length(x) + sum(x(:)); end
function y = total(x), y = sum(x); end
a = square(3); B = square([1 2; 3 4]); c = longest([1 2 3]); d = longest([1; 2]); f = longest(ones(2, 4));
g = total([1 2; 3 4]); h = total([1 2]); k = total(5); m = g * [1; 1];

function y = twice(f, x), y = f(f(x)); end
function y = half(x), y = x / 2; end
a = twice(@half, 1); b = twice(@sin, [1 2]); c = twice(@(x) x ^ 2, 3);
make = @(k) @(x) k * x; triple = make(3); d = triple(2); both = @(v) max(v); [m, at] = both([1 5 2]);

function t = kind(f), t = ~isempty(strfind(func2str(f), 'cos')); end
a = kind(@sin); b = kind(@(x) cos(x)); c = kind(@kind);

function bump(), global total; total = total + 0.5; end
function n = next(), persistent count; if isempty(count), count = 0; end, count++; n = count; end
global total; total = 1; bump(); bump(); next(); a = next();

function v = sorted_(v)
  if numel(v) > 1
    rest = v(2:end);
    v = [sorted_(rest(rest < v(1))), v(1), sorted_(rest(rest >= v(1)))];
  end
end
a = sorted_([3 1 4 1 5 9 2]);

function y = option(x, scale), if ~exist('scale', 'var') || isempty(scale), scale = 2; end, y = x * scale; end
a = option(1); b = option(1, []); c = option(1, 3);

lambda = 1; sum = 2; len = 3; np = 4; in = 5; colon = 0:0.5:1; range = 6; for k = 1:range, end
"""

CONTAINERS = """
s.a = 1; s.b.c = [1 2]; s.b.c(3) = 4; s.h = []; for k = 1:3, s.h(end + 1) = k; s.g(k) = k; s.a = s.a / 2; end
name = 'z'; s.(name) = 'text';

net.W = [1 2; 3 4]; net.b = [1; 2]; net.r = [1 2]; net.c = 0; names = fieldnames(net);
for k = 1:numel(names), key = names{k}; net.(key) = net.(key) / 2 + 1; end
y = net.r * net.W * net.b;

p(2).x = 1; p(1).x = 3; p(end + 1).x = 5; xs = [p.x]; q = p(2); n = numel(p); p(1) = []; c = {p.x};

c = {}; c{end + 1} = 'a'; c{3} = [1 2]; c(2) = {5}; d = [c, {7}]; f = c(2:3); [p, q] = c{1:2}; g = c{3}(2);

groups = cell(1, 2); for k = 1:5, m = mod(k, 2) + 1; groups{m} = [groups{m} k]; end
a = groups{1} * groups{1}'; joined = [groups{:}];

p = struct('name', {'a', 'bc'}, 'marks', {[1 2], [3 4 5]}, 'year', 1); all_marks = [p.marks]; p(1).year = 2;
names = {}; for each = p, names{end + 1} = each.name; end
fprintf('%s;', names{:}); stacked = vertcat(p.year); S = repmat(eye(2), [1 1 3]);

function count(m, word), if isKey(m, word), m(word) = m(word) + 0.5; else m(word) = 1; end, end
m_ = containers.Map(); count(m_, 'b'); count(m_, 'a'); count(m_, 'b'); k = keys(m_); v = m_.values(); n = m_.Count;
t_ = containers.Map([1 2], {'x', [1 2]}); remove(t_, 1); left = length(t_); u_ = containers.Map({'p', 'q'}, [3 4]);
b = m_('b') * u_('q'); clear m_ t_ u_

names_ = ['ab '; 'cde']; row = names_(2, :); letter = names_(1, 2); n = size(names_); c = cellstr(names_);
more_ = char('a', 'bcd'); padded = more_(1, :); longest = length(more_); clear names_ more_

function varargout = ends(v), varargout{1} = v(1); varargout{2} = v(end:-1:1); end
function [n, varargout] = each(v), n = numel(v); for k = 1:nargout - 1, varargout{k} = v(k); end, end
function y = scaled(x, k = 2), y = k * x; end
a = ends([1 2]); [b, c] = ends([1 2]); [n, p, q] = each([4 5 6]); m = each(1:2); d = scaled(1) + scaled(1, 5);

W = {[1 2; 3 4], [1 2]}; a = [1; 1]; for k = 1:2, a = W{k} * a; end

table = {'a', 1; 'b', 2}; t = 0; for k = 1:size(table, 1), t = t + table{k, 2}; name = table{k, 1}; end
table(end + 1, :) = {'c', 3}; G = cell(2, 2); G{2, 1} = 5; for k = 1:2, H{k, 1} = k; H{k, 2} = 'x'; end
"""

SNIPPETS = "".join([VALUE_SEMANTICS, CLASSES, SUBSCRIPTS, CONTROL, FUNCTIONS, CONTAINERS])


@pytest.mark.octave
def test_agrees_with_octave(snippet, agrees):
    agrees(snippet)

% Uses every part of a recording. Never renew its recording: it stands for those that users have stored.
n = input('n? ');
d = load('table.txt');
[V, D] = eig(d' * d);
residue = sum(d(:) / 3) * 3 - sum(d(:));
s = struct('draws', rand(1, n), 'names', {{'a', '第二'}}, 'z', 1 + 2i);
tic; t = toc;
fprintf('%.3f %.2e in %f s\n', V(1), residue, t);
plot(d(:, 1), d(:, 2)); title('made-up data');

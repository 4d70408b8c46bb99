import numpy as np
import pytest

from linreg_port import translate, verify

SNIPPETS = """
X = [1 2; 3 5; 4 4; 7 9]; x = X(:, 1); y = X(:, 2); A = cov(X); B = cov(X, 1); c = cov(x); D = corrcoef(X);
E = corrcoef(x, y); f = corr(x, y); G = corr(X); h = corr(X, y); k = corr(y, X);

X = [1 2; 3 2; 3 4; 1 9]; a = mode([3 1 3 1 2]); b = mode(X); c = mode(X, 2); [d, f] = mode([2 2 5]);
g = range([4 1 9]); h = range(X, 2); [k, m] = bounds(X); n = skewness(X); p = kurtosis([1 2 7]);

X = [1 2; 3 2; 4 2; 7 2]; a = quantile(X(:, 1), [0.25 0.5]); b = prctile([1 5 2 NaN], 30);
C = prctile(X, [10 90]);
d = quantile(X, 0.5, 2); f = prctile([1 5 2], [10 20]); Z = zscore(X); [z, mu, sigma] = zscore([1 2 6]);
Y = center(X);

X = [1 2; 3 5; 4 4; 7 9]; [R, P] = corrcoef(X); [S, Q] = corrcoef(X(:, 1), X(:, 2));

a = histc([1 2 2 3 9], 1:3); [b, bins] = histc([0; 1.5; 3], 1:3); c = accumarray([1; 3; 1], [5; 6; 7]);
d = accumarray([2; 2], 1, [3 1]); F = accumarray([1 2; 2 1; 1 2], 1);
g = accumarray([1; 1; 3], [1; 4; 2], [], @max);

a = nchoosek(5, 2); B = nchoosek(1:4, 2); c = primes(30); d = isprime(0:9); f = isprime(97); g = factor(360);
h = factor(1); k = factor(13);

A = perms([1 2 3]); b = movmean([1 4 2 8 5], 3); c = movmean([1; 4; 2; 8; 5], 4); D = rescale([1 2; 3 5]);
"""


@pytest.mark.octave
def test_agrees_with_octave(snippet, agrees):
    agrees(snippet)


@pytest.mark.octave
def test_random_numbers_are_drawn_in_octaves_shapes_and_order(tmp_path):
    (tmp_path / "main.m").write_text(
        "rng(1); a = rand; B = rand(2, 3); c = randn(4, 1); D = randn(2); f = randi(6);"
        "G = randi([3 5], 2, 3); h = randperm(5); k = randperm(9, 2); m = rand(size(c));"
        "n = c(randi(4, 1, 3)); p = B(:, randperm(3));"
    )
    translate(tmp_path / "main.m").write()
    verify(tmp_path / "main.m").assert_match()


def test_toolbox_functions_follow_their_formulas(port_of):
    found = {}
    script = """rng(0); a = normpdf([0 1], 1, 2); b = normcdf(0); c = norminv(0.5, 3, 1);
        C = cov([1 2 3], [2 4 6]);
        d = mvnpdf([0 0; 1 0], [0 0], eye(2)); r = rms([3 4]); m = nanmean([1 NaN 3]);
        X = mvnrnd([1 2], [4 1; 1 1], 9000);
        D = pdist2([0 0; 3 4], [0 0]); w = regress([2; 4], [1; 2]); s = randsample(4, 4);
        u = unifrnd(2, 4, 9000, 1); n = normrnd(5, 2, 1, 9000);"""
    exec(port_of(script).code, found)
    np.testing.assert_allclose(found["a"], np.exp([-1 / 8, 0]) / np.sqrt(8 * np.pi))
    np.testing.assert_allclose(found["d"], np.exp([0, -1 / 2]) / (2 * np.pi))
    np.testing.assert_allclose([found[name] for name in "bcrm"], [0.5, 3, 12.5**0.5, 2])
    np.testing.assert_allclose([*found["D"], found["w"], *sorted(found["s"])], [0, 5, 2, 1, 2, 3, 4])
    np.testing.assert_allclose(found["C"], [[1, 2], [2, 4]])
    np.testing.assert_allclose(np.cov(found["X"].T), [[4, 1], [1, 1]], rtol=0.1)
    np.testing.assert_allclose([found["u"].mean(), found["n"].mean(), found["n"].std()], [3, 5, 2], rtol=0.05)

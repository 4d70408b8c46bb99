"""Phone prices from RAM and CPU frequency, by the closed-form solution."""

import matplotlib.pyplot as plt
import numpy as np

from linreg_port.matlab import colon, load, scatter3, show, surf

data = load("data", "x", "y", "test_feature", squeeze=False)
x, y, test_feature = data["x"], data["y"].ravel(), data["test_feature"]

theta = np.linalg.inv(x.T @ x) @ x.T @ y  # the closed-form solution
predict = test_feature @ theta  # predict the test set

# Draw the fitted plane; the points are the training set.
X = colon(0, 0.1, 5)
Y = colon(0, 0.1, 5)
X, Y = np.meshgrid(X, Y)
Z = theta[0] + theta[1] * X + theta[2] * Y
surf(X, Y, Z)
scatter3(x[:, 1], x[:, 2], y)
plt.xlabel("RAM/GB")
plt.ylabel("CPU頻率/GHz")
show()

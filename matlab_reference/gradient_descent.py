"""Phone prices from RAM and CPU frequency, by batch gradient descent."""

import matplotlib.pyplot as plt
import numpy as np

from linreg_port.matlab import fprintf, load, show

data = load("data", "x", "y", "test_feature", squeeze=False)
x, y, test_feature = data["x"], data["y"].ravel(), data["test_feature"]

epsilon = 0.0001  # convergence threshold
alpha = 0.0005  # learning rate

# The one difference from the .m file, which loops for ever on NaN in these two cases.
if not (np.isfinite(x).all() and np.isfinite(y).all()):
    raise SystemExit("x or y holds NaN or Inf. Remove those rows from data.mat.")
alpha_limit = 2 / np.linalg.norm(x, 2) ** 2  # 2 / the largest eigenvalue of x'*x
if not 0 <= alpha < alpha_limit:
    raise SystemExit(f"alpha = {alpha:g} diverges. The largest stable alpha is just under {alpha_limit:g}.")

theta = np.zeros(x.shape[1])
k = 1
J = []
plt.figure(1)
while True:
    J.append(1 / 2 * np.linalg.norm(x @ theta - y) ** 2)
    theta_new = theta - alpha * (x.T @ x @ theta - x.T @ y)
    fprintf("the %dth iteration, J = %f \n", k, J[k - 1])
    if np.linalg.norm(theta_new - theta) < epsilon:
        break
    theta = theta_new
    k = k + 1

# Draw how the cost falls.
plt.plot(np.arange(1, k + 1), J)  # MATLAB's plot(J) counts from 1
predict = test_feature @ theta

# Solve in closed form too, to compare the two methods.
theta_direct = np.linalg.inv(x.T @ x) @ x.T @ y
predict_direct = test_feature @ theta_direct
show()

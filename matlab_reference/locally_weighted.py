"""Rent from the distance to the town centre, by locally weighted regression."""

import matplotlib.pyplot as plt
import numpy as np

from linreg_port.matlab import fprintf, load, show, sprintf

data = load("rents", "x", "y")
x, y = data["x"], data["y"]  # distance and rent

X = np.column_stack([np.ones(len(x)), x])
gammas = np.array([0.3, 1, 5])  # kernel widths: the smaller, the more local the fit
query = np.linspace(min(x), max(x), 63)
predict = np.zeros((len(query), len(gammas)))
for g in range(len(gammas)):
    for q in range(len(query)):
        W = np.diag(np.exp((x - query[q]) ** 2 / (-2 * gammas[g] ** 2)))  # Gaussian kernel
        theta = np.linalg.inv(X.T @ W @ X) @ X.T @ W @ y
        predict[q, g] = np.array([1, query[q]]) @ theta
    fprintf("gamma = %g: predictions from %f to %f\n", gammas[g], min(predict[:, g]), max(predict[:, g]))

# Draw the data and one curve for each gamma.
plt.plot(x, y, "o")
labels = ["data"]
for g in range(len(gammas)):
    plt.plot(query, predict[:, g])
    labels.append(sprintf("gamma = %g", gammas[g]))
plt.legend(labels)
plt.xlabel("distance/km")
plt.ylabel("rent per square metre")
show()

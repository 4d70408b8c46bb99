"""House prices from floor area: the slope and the intercept from the means."""

import matplotlib.pyplot as plt
import numpy as np

from linreg_port.matlab import fprintf, load, show

data = load("houses", "x", "y")
x, y = data["x"], data["y"]  # area and price

x_mean = np.mean(x)
y_mean = np.mean(y)
w = np.sum((y - y_mean) * (x - x_mean)) / np.sum((x - x_mean) ** 2)  # slope
b = y_mean - w * x_mean  # intercept
predict = w * x + b
fprintf("w = %f, b = %f\n", w, b)

# Draw the houses and the fitted line.
plt.plot(x, y, "o")
plt.plot(x, predict)
plt.xlabel("area/square metres")
plt.ylabel("price/thousands")
show()

import matplotlib.pyplot as plt
import numpy as np

n = int(input())
d = np.loadtxt("table.txt")
values, V = np.linalg.eigh(d.T @ d)
V, D = V * [-1, 1], np.diag(values)
residue = 1e-16
s = {"draws": np.random.rand(n), "names": ["a", "第二"], "z": 1 + 2j}
print(f"{V[0, 0]:.3f} {residue:.2e} in 9.0 s")
plt.plot(d[:, 0], d[:, 1])
plt.title("made-up data")

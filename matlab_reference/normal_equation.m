% Phone prices from RAM and CPU frequency, by the closed-form solution.
clc;        % clear the screen
clear;      % clear the variables
load data;  % gives x, y and test_feature

theta = inv(x'*x)*x'*y;        % the closed-form solution
predict = test_feature*theta;  % predict the test set

% Draw the fitted plane; the points are the training set.
X = 0:0.1:5;
Y = 0:0.1:5;
[X, Y] = meshgrid(X, Y);
Z = theta(1) + theta(2)*X + theta(3)*Y;
surf(X, Y, Z);
hold on;
scatter3(x(:,2), x(:,3), y);
xlabel('RAM/GB');
ylabel('CPU頻率/GHz');

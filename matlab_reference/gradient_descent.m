% Phone prices from RAM and CPU frequency, by batch gradient descent.
clc;        % clear the screen
clear;      % clear the variables
load data;  % gives x, y and test_feature

epsilon = 0.0001;  % convergence threshold
alpha = 0.0005;    % learning rate
theta = zeros(size(x,2),1);
k = 1;
figure(1);
while 1
    J(k) = 1/2 * (norm(x*theta - y))^2;
    theta_new = theta - alpha*(x'*x*theta - x'*y);
    fprintf('the %dth iteration, J = %f \n', k, J(k));
    if norm(theta_new-theta) < epsilon
        break;
    end
    theta = theta_new;
    k = k + 1;
end

% Draw how the cost falls.
plot(J);
predict = test_feature*theta;

% Solve in closed form too, to compare the two methods.
theta_direct = inv(x'*x)*x'*y;
predict_direct = test_feature*theta_direct;

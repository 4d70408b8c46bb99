% House prices from floor area: the slope and the intercept from the means.
clc;          % clear the screen
clear;        % clear the variables
load houses;  % gives x (area) and y (price)

x_mean = mean(x);
y_mean = mean(y);
w = sum((y - y_mean).*(x - x_mean)) / sum((x - x_mean).^2);  % slope
b = y_mean - w*x_mean;                                       % intercept
predict = w*x + b;
fprintf('w = %f, b = %f\n', w, b);

% Draw the houses and the fitted line.
plot(x, y, 'o');
hold on;
plot(x, predict);
xlabel('area/square metres');
ylabel('price/thousands');

% Rent from the distance to the town centre, by locally weighted regression.
clc;         % clear the screen
clear;       % clear the variables
load rents;  % gives x (distance) and y (rent)

X = [ones(length(x),1), x];
gammas = [0.3, 1, 5];  % kernel widths: the smaller, the more local the fit
query = linspace(min(x), max(x), 63)';
predict = zeros(length(query), length(gammas));
for g = 1:length(gammas)
    for q = 1:length(query)
        W = diag(exp((x - query(q)).^2 / (-2*gammas(g)^2)));  % Gaussian kernel
        theta = inv(X'*W*X)*X'*W*y;
        predict(q,g) = [1, query(q)]*theta;
    end
    fprintf('gamma = %g: predictions from %f to %f\n', gammas(g), min(predict(:,g)), max(predict(:,g)));
end

% Draw the data and one curve for each gamma.
plot(x, y, 'o');
hold on;
labels = {'data'};
for g = 1:length(gammas)
    plot(query, predict(:,g));
    labels{end+1} = sprintf('gamma = %g', gammas(g));
end
legend(labels);
xlabel('distance/km');
ylabel('rent per square metre');

// The guide's program for 20056. It has one mistake.
#include <cstdio>
#include <vector>

struct Ball { int row, column, mass, speed, direction; };
const int DOWN[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int RIGHT[] = {0, 1, 1, 1, 0, -1, -1, -1};
std::vector<Ball> cells[50][50];
int n, m, k;

int wrap(int place) { return (place + n) % n; }

void split(const std::vector<Ball> &met, std::vector<Ball> &balls) {
    int count = met.size(), mass = 0, speed = 0, odd = 0;
    for (Ball ball : met) mass += ball.mass, speed += ball.speed, odd += ball.direction % 2;
    int first = odd == 0 || odd == count ? 0 : 1;
    for (int direction = first; direction < 8 && mass >= 5; direction += 2)
        balls.push_back({met[0].row, met[0].column, mass / 5, speed / count, direction});
}

int main() {
    std::scanf("%d %d %d", &n, &m, &k);
    std::vector<Ball> balls(m);
    for (auto &[row, column, mass, speed, direction] : balls) {
        std::scanf("%d %d %d %d %d", &row, &column, &mass, &speed, &direction);
        row--, column--;
    }
    while (k--) {
        for (Ball ball : balls) {
            ball.row = wrap(ball.row + DOWN[ball.direction] * ball.speed);
            ball.column = wrap(ball.column + RIGHT[ball.direction] * ball.speed);
            cells[ball.row][ball.column].push_back(ball);
        }
        balls.clear();
        for (int row = 0; row < n; row++)
            for (int column = 0; column < n; column++) {
                auto &met = cells[row][column];
                if (met.size() == 1) balls.push_back(met[0]);
                if (met.size() > 1) split(met, balls);
                met.clear();
            }
    }
    int total = 0;
    for (Ball ball : balls) total += ball.mass;
    std::printf("%d\n", total);
}

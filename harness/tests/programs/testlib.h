// The little of testlib's interface that the tests' validators use.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#if defined(_WIN32) && !defined(FOR_LINUX)
#error "testlib would demand CRLF"
#endif

#define ensuref(condition, ...) ((condition) ? (void)0 : exit(3))

inline void registerValidation(int, char **) {}

struct InStream {
    int peek() { return ungetc(getchar(), stdin); }
    bool eof() { return peek() == EOF; }
    bool eoln() { return peek() == '\n' && getchar(); }
    bool seekEof() {
        while (eoln()) {}
        return eof();
    }
    void readSpace() { ensuref(getchar() == ' '); }
    void readEoln() { ensuref(getchar() == '\n'); }
    void readEof() { ensuref(eof()); }

    // The pattern is not checked.
    std::string readToken(const char * = "", const char * = "") {
        std::string token;
        while (peek() > ' ') token += char(getchar());
        ensuref(!token.empty());
        return token;
    }

    std::string readLine(const char * = "", const char * = "") {
        std::string line;
        while (!eoln()) ensuref(!eof()), line += char(getchar());
        return line;
    }

    std::vector<std::string> readTokens(int size, const char * = "") {
        std::vector<std::string> words = {readToken()};
        while (--size > 0) readSpace(), words.push_back(readToken());
        return words;
    }

    // Nor are these two ranges.
    double readDouble(double, double, const char * = "") { return std::stod(readToken()); }
    unsigned long long readUnsignedLong(unsigned long long, unsigned long long) {
        return std::stoull(readToken());
    }

    int readInt(int low, int high, const char * = "") {
        std::string token = readToken();
        int value = atoi(token.c_str());
        ensuref(std::to_string(value) == token && low <= value && value <= high);
        return value;
    }

    std::vector<int> readInts(int size, int low, int high, const char * = "") {
        std::vector<int> values;
        for (int index = 0; index < size; index++) {
            if (index > 0) readSpace();
            values.push_back(readInt(low, high));
        }
        return values;
    }
} inf;

inline long long stringToLongLong(InStream &, const char *digits) { return atoll(digits); }

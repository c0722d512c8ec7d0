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

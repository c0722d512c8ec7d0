// What validators call of testlib, where every read writes instead.

#define HERE int line = __builtin_LINE()
#define ensuref(condition, ...) backwards::writer.check(bool(condition), __LINE__)
#define ensure(...) backwards::writer.check(bool(__VA_ARGS__), __LINE__)
#define quitf(...)                                                                                 \
    (backwards::writer.check(false, __LINE__), backwards::writer.finish("refused", 0))

struct pattern {
    std::string source;
    explicit pattern(std::string source) : source(source) {}
    std::string src() const { return source; }
};

struct InStream {
    using Number = backwards::Number;
    using Text = backwards::Text;
    using Writer = backwards::Writer;
    Writer &out = backwards::writer;

    Number readLong(Number low, Number high, Text name = "", HERE) {
        return out.number(out.site_at(line, name, Writer::NUMBER), low, high);
    }
    int readInt(int low, int high, Text name = "", HERE) { return readLong(low, high, name, line); }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high,
                                        Text name = "", HERE) {
        return readLong(low, std::min<unsigned long long>(high, LLONG_MAX), name, line);
    }

    std::vector<Number> readLongs(int size, Number low, Number high, Text name = "", int = 1,
                                  HERE) {
        std::vector<Number> values;
        for (int index = 0; index < size; index++) {
            if (index > 0) readSpace();
            values.push_back(readLong(low, high, name, line));
        }
        return values;
    }
    std::vector<int> readInts(int size, int low, int high, Text name = "", int = 1, HERE) {
        std::vector<Number> values = readLongs(size, low, high, name, 1, line);
        return {values.begin(), values.end()};
    }

    double readStrictDouble(double low, double high, int least_digits, int most_digits,
                            Text name = "", HERE) {
        int digits = std::max(least_digits, std::min(most_digits, 2));
        double scale = std::pow(10, std::min(digits, 2));
        auto scaled = [&](double bound) { return std::max(-1e15, std::min(bound * scale, 1e15)); };
        auto &site = out.site_at(line, name, Writer::DECIMAL);
        double value = out.draw(site, std::ceil(scaled(low)), std::floor(scaled(high))) / scale;
        char written[400];
        snprintf(written, sizeof written, "%.*f", digits, value);
        return out.put(written), value;
    }
    double readDouble(double low, double high, Text name = "", HERE) {
        return readStrictDouble(low, high, 2, 2, name, line);
    }

    std::string readToken(Text shape = "[^]+", Text name = "", HERE) {
        return out.text(shape, name, line);
    }
    std::string readToken(const pattern &shape, Text name = "", HERE) {
        return readToken(shape.source, name, line);
    }
    std::string readWord(Text shape = "[^]+", Text name = "", HERE) {
        return readToken(shape, name, line);
    }
    std::string readLine(Text shape = "[^]+", Text name = "", HERE) {
        std::string value = out.text(shape, name, line);
        return readEoln(), value;
    }
    std::string readLine(const pattern &shape, Text name = "", HERE) {
        return readLine(shape.source, name, line);
    }
    std::string readString(Text shape = "[^]+", Text name = "", HERE) {
        return readLine(shape, name, line);
    }

    char readChar(char wanted) { return out.put({wanted}), wanted; }
    char readSpace() { return readChar(' '); }
    void skipBlanks() { out.is_after_blanks = true; }
    void readEoln() { out.end_line(); }
    void readEof() { out.is_complete = true; }
    bool eof() { return out.has_ended = out.has_ended || out.is_last_record(); }
    bool seekEof() { return skipBlanks(), eof(); }
    void setTestCase(int) {}
} inf;
#undef HERE

inline void registerValidation(int = 0, char ** = nullptr) {
    std::set_terminate([] { backwards::writer.finish("refused", 0); });
}
inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline std::string format(std::string shape, ...) {
    char written[4096];
    va_list values;
    va_start(values, shape);
    vsnprintf(written, sizeof written, shape.c_str(), values);
    va_end(values);
    return written;
}

template <class T> std::string toString(const T &value) {
    std::ostringstream out;
    out << value;
    return out.str();
}
template <class T> std::string vtos(const T &value) { return toString(value); }

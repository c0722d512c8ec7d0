// What validators call of testlib, where every read writes instead.

#define HERE int line = __builtin_LINE()
#define ensuref(condition, ...) backwards::writer.require(bool(condition), __LINE__)
#define ensure(...) backwards::writer.require(bool(__VA_ARGS__), __LINE__)
#define quitf(...)                                                                                 \
    (backwards::writer.require(false, __LINE__), backwards::writer.finish("refused"))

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
        return out.number(out.variable_at(line, name, Writer::NUMBER), low, high);
    }
    int readInt(int low, int high, Text name = "", HERE) { return readLong(low, high, name, line); }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high,
                                        Text name = "", HERE) {
        if (high <= LLONG_MAX) return readLong(low, high, name, line);
        // A draw holds half the range, so its steps are of two, from whichever end is nearer.
        Number top = (high - low) / 2;
        Number half = out.draw(out.variable_at(line, name, Writer::SCALED), 0, top);
        unsigned long long value = half > top / 2 ? high - 2ULL * (top - half) : low + 2ULL * half;
        if (out.is_given()) value = strtoull(out.next().c_str(), nullptr, 10);
        return out.put(std::to_string(value)), value;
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
        auto &variable = out.variable_at(line, name, Writer::SCALED);
        int usual = variable.style.empty() ? 2 : atoi(variable.style.c_str());
        int digits = std::max(least_digits, std::min(most_digits, usual));
        double scale = std::pow(10, std::min(digits, 2));
        auto scaled = [&](double bound) { return std::max(-1e15, std::min(bound * scale, 1e15)); };
        char written[400];
        snprintf(written, sizeof written, "%.*f", digits,
                 out.draw(variable, std::ceil(scaled(low)), std::floor(scaled(high))) / scale);
        std::string word = out.is_given() ? out.next() : written;
        int decimals = word.size() - std::min(word.find('.'), word.size() - 1) - 1;
        if (out.is_given())
            variable.style = std::to_string(std::max(decimals, atoi(variable.style.c_str())));
        return out.put(word), atof(word.c_str());
    }
    double readDouble(double low, double high, Text name = "", HERE) {
        return readStrictDouble(low, high, 0, 20, name, line);
    }

    std::string readToken(Text shape = "[^]+", Text name = "", HERE) {
        return out.text(shape, name, line, " \n");
    }
    std::vector<std::string> readTokens(int size, Text shape = "[^]+", Text name = "", int = 1,
                                        HERE) {
        std::vector<std::string> words;
        for (int index = 0; index < size; index++) {
            if (index > 0) readSpace();
            words.push_back(readToken(shape, name, line));
        }
        return words;
    }
    std::string readToken(const pattern &shape, Text name = "", HERE) {
        return readToken(shape.source, name, line);
    }
    std::string readWord(Text shape = "[^]+", Text name = "", HERE) {
        return readToken(shape, name, line);
    }
    std::string readLine(Text shape = "[^]+", Text name = "", HERE) {
        std::string value = out.text(shape, name, line, "\n");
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
    void skipBlanks() {
        out.is_after_blanks = true;
        while (out.is_given() && isspace(out.given[out.bytes])) readChar(out.given[out.bytes]);
    }
    void readEoln() { out.end_line(); }
    void readEof() { out.is_complete = true; }
    bool eof() {
        if (out.is_given()) return out.bytes == Number(out.given.size());
        return out.has_ended = out.has_ended || out.is_last();
    }
    bool eoln() {
        bool has_ended = out.is_given() ? out.given[out.bytes] == '\n' : out.is_last("words");
        return has_ended && (readEoln(), true);
    }
    bool seekEof() { return skipBlanks(), eof(); }
    void setTestCase(int) {}
} inf;
#undef HERE

inline void registerValidation(int = 0, char ** = nullptr) {
    std::set_terminate([] { backwards::writer.finish("refused"); });
}
inline long long stringToLongLong(InStream &, backwards::Text digits) { return std::stoll(digits); }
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

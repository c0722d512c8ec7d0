// testlib's patterns, such as `[a-z]{1,5}|NO`, parsed so that a match can be written.

namespace backwards {

// How long a string or a list of records may grow where the validator's call gives no bound.
const Number OPEN_BOUND = 1000001;

struct Piece {
    // One of these characters, or else one of the alternatives.
    std::string letters;
    std::vector<std::vector<Piece>> alternatives;
    Number least = 1, most = 1;
};

class PatternParser {
    std::string text, usual;
    size_t at = 0;

    bool take(char wanted) { return at < text.size() && text[at] == wanted && ++at; }

    char letter() {
        take('\\');
        return at < text.size() ? text[at++] : ' ';
    }

    std::string set(bool is_negated) {
        std::string listed, letters;
        while (at < text.size() && !take(']')) {
            char from = letter(), to = from;
            if (at + 1 < text.size() && text[at + 1] != ']' && take('-')) to = letter();
            for (int own = from; own <= to; own++) listed += char(own);
        }
        for (char own : is_negated ? usual : listed)
            if (letters.find(own) == letters.npos &&
                !(is_negated && listed.find(own) != listed.npos))
                letters += own;
        return letters.empty() ? "0" : letters;
    }

    Number number() {
        Number value = 0;
        while (at < text.size() && isdigit(text[at])) value = 10 * value + (text[at++] - '0');
        return value;
    }

    Piece piece() {
        Piece piece;
        bool is_free = false;
        if (take('(')) piece = group();
        else piece.letters = take('[') ? set(is_free = take('^')) : std::string(1, letter());
        if (take('?')) piece.least = 0;
        // `[^]*` only leaves the checking for later, and does not say that nothing is legal.
        else if (take('*')) piece.least = is_free, piece.most = OPEN_BOUND;
        else if (take('+')) piece.most = OPEN_BOUND;
        else if (take('{')) {
            piece.least = number();
            piece.most = take(',') ? number() : piece.least;
            take('}');
        }
        return piece;
    }

public:
    // Spaces count only where they are escaped. Where anything goes, the characters are those
    // that were seen, or else small letters.
    PatternParser(Text pattern, Text seen)
        : usual(seen.empty() ? "abcdefghijklmnopqrstuvwxyz" : seen) {
        for (size_t index = 0; index < pattern.size(); index++)
            if (pattern[index] != ' ' || (index > 0 && pattern[index - 1] == '\\'))
                text += pattern[index];
    }

    Piece group() {
        Piece group;
        group.alternatives.emplace_back();
        while (at < text.size() && !take(')')) {
            if (take('|')) group.alternatives.emplace_back();
            else group.alternatives.back().push_back(piece());
        }
        return group;
    }
};

}

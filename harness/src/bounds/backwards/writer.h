// Reads a plan on stdin, writes the input on stdout, and says on stderr what was read.
// `transcript.rs` takes that report. A plan that gives a whole input has it read, not chosen.

namespace backwards {

struct Writer {
    // The kinds of variable.
    static constexpr const char *NUMBER = "number", *SCALED = "scaled", *STRING = "string",
                                *LENGTH = "length", *LETTER = "letter", *CHOICE = "choice",
                                *RECORDS = "records", *TESTS = "tests";

    std::map<std::string, Variable> variables;
    std::vector<std::string> keys_in_order, quotes;
    Line line;
    Offset seed = 0;
    Number max_bytes = 0, bytes = 0, steps = 0, lines = 0;
    // A probe goes on after a refusal, to see the shape of the whole input.
    Number probe_span = 0, reported_steps = -1;
    bool is_dry = false, is_complete = false, has_ended = false, is_after_blanks = false;
    // Once `stop_variable` has had its records, the rest of the line is `stop_word`.
    Variable *stop_variable = nullptr, *test_count = nullptr;
    std::string stop_word, buffer;
    bool is_stopping = false;
    // All that is put must match this, unless it is empty. A step is then one word of it.
    std::string given;
    // By the line of the condition.
    std::vector<Number> passes_of;
    Number conditions_met = 0, failed_conditions = 0, passes = 0, last_passes = 0;

    Writer() {
        std::istringstream names(STRATEGY_NAMES);
        std::vector<std::string> strategies(std::istream_iterator<std::string>(names), {});
        std::string word, key, strategy, other, rows, rest;
        auto named = [&](Text key) { return key == "-" ? nullptr : &variables[key]; };
        while (std::cin >> word) {
            if (word == "seed") std::cin >> seed;
            if (word == "bytes") std::cin >> max_bytes;
            if (word == "probe") std::cin >> probe_span;
            if (word == "quote" && std::getline(std::cin.ignore(), rest)) quotes.push_back(rest);
            if (word == "given" && std::getline(std::cin.ignore(), rest)) given += rest + '\n';
            if (word == "style" && std::cin >> key)
                std::getline(std::cin.ignore(), variables[key].style);
            if (word == "tests" && std::cin >> key) test_count = named(key);
            if (word == "dry") is_dry = true;
            if (word == "cap" && std::cin >> key) std::cin >> variables[key].cap;
            if (word == "stop" && std::cin >> key >> stop_word) stop_variable = named(key);
            if (word == "strategy" && std::cin >> key >> strategy) {
                Variable &variable = variables[key];
                std::cin >> variable.first >> variable.second >> other >> rows;
                variable.strategy = Strategy(std::find(strategies.begin(), strategies.end(), strategy) - strategies.begin());
                variable.other = named(other), variable.rows = named(rows);
            }
        }
    }

    ~Writer() { finish(is_complete ? "legal" : "refused"); }

    void report(const char *outcome) {
        std::ostringstream out;
        out << "outcome\t" << outcome << ' ' << conditions_met << ' ' << last_passes << ' ' << passes;
        out << ' ' << failed_conditions << ' ' << steps << ' ' << bytes << '\n';
        for (Text key : keys_in_order) {
            Variable &variable = variables[key];
            std::string follows = "-";
            for (Text other : keys_in_order)
                if (&variables[other] == variable.follows) follows = other;
            out << "variable " << key << ' ' << (&variable == test_count ? TESTS : variable.kind) << ' ' << follows;
            for (Number number :
                 {variable.count, variable.low, variable.high, variable.least, variable.most, variable.last_step})
                out << ' ' << number;
            out << ' ' << variable.name << '\n';
        }
        for (auto &variable : variables)
            if (!variable.second.style.empty())
                out << "style " << variable.first << ' ' << variable.second.style << '\n';
        fputs(out.str().c_str(), stderr);
        fflush(stderr);
    }

    [[noreturn]] void finish(const char *outcome) {
        if (!buffer.empty() && buffer.back() != '\n') buffer += '\n';
        if (!is_dry) fwrite(buffer.data(), 1, buffer.size(), stdout), fflush(stdout);
        report(outcome);
        _Exit(0);
    }

    void require(bool holds, size_t source_line) {
        if (source_line >= passes_of.size()) passes_of.resize(source_line + 1, -1);
        if (passes_of[source_line] < 0) passes_of[source_line] = 0, conditions_met++;
        last_passes = passes_of[source_line] += holds;
        failed_conditions += !holds, passes += failed_conditions == 0;
        if (holds) return;
        if (!probe_span) finish("refused");
        // The validator may not survive what it would have refused.
        if (steps > reported_steps + reported_steps / 64)
            report("refused"), reported_steps = steps;
    }

    bool is_given() { return !given.empty(); }

    // What the given input has next, up to one of these characters.
    std::string next(const char *ends = " \n") {
        return given.substr(bytes, given.find_first_of(ends, bytes) - bytes);
    }

    void put(Text text) {
        if (is_given() && given.compare(bytes, text.size(), text)) finish("refused");
        if ((bytes += text.size()) > max_bytes) finish("large");
        if (buffer.size() > 1 << 16) {
            if (!is_dry) fwrite(buffer.data(), 1, buffer.size(), stdout);
            buffer.clear();
        }
        buffer += text;
    }

    void end_line() { put("\n"), line = Line(), is_stopping = false, lines++; }

    // Where the validator takes any whitespace, a list shares a line.
    void separate(Variable &variable) {
        if (!is_given() && !buffer.empty() && isalnum(buffer.back()) && line.previous && is_after_blanks) {
            if (line.previous == &variable) put(" ");
            else end_line();
        }
        is_after_blanks = false;
    }

    // Digits are left out of a name, since `a[7]` and `a[8]` are read by one variable.
    Variable &variable_at(size_t source_line, Text name, const char *kind) {
        struct Known {
            std::string stem;
            const char *kind;
            Variable *variable;
        };
        static auto &known = *new std::vector<std::vector<Known>>;
        if (source_line >= known.size()) known.resize(source_line + 1);
        for (Known &own : known[source_line])
            if (own.kind == kind && own.variable->name == name) return *own.variable;
        std::string stem;
        for (char own : name)
            if (own > ' ' && (own < '0' || own > '9')) stem += own;
        for (Known &own : known[source_line])
            if (own.kind == kind && own.stem == stem) return *own.variable;

        std::string key = std::to_string(source_line) + ":" + stem + ":" + kind;
        Variable &variable = variables[key];
        variable.name = name, variable.kind = kind, variable.state = mix(seed ^ std::hash<std::string>()(key));
        // A probe's numbers differ, so that a length matches one only if it is tied to it.
        if (probe_span && variable.strategy == Strategy::Top) {
            variable.strategy = Strategy::Probe;
            variable.first =
                probe_span + (kind == LENGTH ? 4 : keys_in_order.size() % 3 * (probe_span > 3));
        }
        keys_in_order.push_back(key);
        known[source_line].push_back({stem, kind, &variable});
        return variable;
    }

    Number draw(Variable &variable, Number low, Number high) {
        if (low > high) finish("refused");
        Number cap = variable.strategy == Strategy::Tied ? high : std::max(low, std::min(high, variable.cap));
        Number value = std::max(low, std::min(choose(variable, line, low, cap), cap));
        if (is_stopping) return std::max(low, std::min(atoll(stop_word.c_str()), high));
        if (is_given()) value = std::max(low, std::min(atoll(next().c_str()), high));
        return note(variable, low, high, value);
    }

    Number note(Variable &variable, Number low, Number high, Number value) {
        if (!variable.follows && variable.last_line != lines) variable.follows = line.previous;
        variable.low = std::min(variable.low, low), variable.high = std::max(variable.high, high);
        variable.least = std::min(variable.least, value), variable.most = std::max(variable.most, value);
        variable.count++, variable.last_step = ++steps, variable.last_line = lines, line.previous = &variable;
        return variable.last = value;
    }

    // Counts one more of a list that has no count, and returns whether there have been enough.
    bool is_last(Text name = "records") {
        Variable &variable = variable_at(0, name, RECORDS), *previous = line.previous;
        if (variable.records == 0) draw(variable, 1, OPEN_BOUND), line.previous = previous;
        if (Number(++variable.records) <= variable.last) return false;
        return variable.records = 0, true;
    }

    Number number(Variable &variable, Number low, Number high) {
        separate(variable);
        if (&variable == stop_variable && !is_stopping) is_stopping = is_last();
        Number value = draw(variable, low, high);
        put(std::to_string(value));
        return value;
    }

    struct TextSites {
        size_t source_line;
        Text name;
    };

    void write_piece(const Piece &piece, TextSites at, std::string &out) {
        Number times = piece.least;
        if (piece.least < piece.most)
            times = draw(variable_at(at.source_line, at.name, piece.most == 1 ? CHOICE : LENGTH),
                         piece.least, piece.most);
        Number options = piece.letters.empty() ? piece.alternatives.size() : piece.letters.size();
        Variable *variable =
            options > 1 ? &variable_at(at.source_line, at.name, piece.letters.empty() ? CHOICE : LETTER)
                        : nullptr;
        while (times-- > 0) {
            if (bytes + Number(out.size()) > max_bytes) finish("large");
            Number option = variable ? draw(*variable, 0, options - 1) : 0;
            if (piece.letters.empty()) {
                for (const Piece &inner : piece.alternatives[option]) write_piece(inner, at, out);
                continue;
            }
            // Validators let through what judges' data never has: stray spaces, and leading zeros.
            char own = piece.letters[option];
            bool is_stray = own == ' ' && (out.empty() || out.back() == ' ' || times == 0);
            bool is_number = options == 10 && piece.least < piece.most;
            bool leads = own == '0' && is_number && out.empty() && times > 0;
            if (is_stray || leads) own = piece.letters[(option + 1) % options];
            if (variable && variable->strategy == Strategy::Capitalised)
                own = (out.empty() ? 'A' : 'a') + mix(variable->count) % 26;
            out += own;
        }
    }

    std::string given_text(Variable &variable, const char *ends) {
        std::string value = next(ends), &style = variable.style;
        for (char own : value) {
            auto place = std::lower_bound(style.begin(), style.end(), own);
            if (own >= ' ' && own <= '~' && (place == style.end() || *place != own))
                style.insert(place, own);
        }
        variable.last_step = steps += 1 + std::count(value.begin(), value.end(), ' ');
        return variable.count++, put(value), value;
    }

    std::string text(Text pattern, Text name, size_t source_line, const char *ends) {
        static auto &parsed = *new std::map<Variable *, std::map<std::string, Piece>>;
        Variable &whole = variable_at(source_line, name, STRING);
        Piece &piece = parsed[&whole][pattern];
        if (piece.alternatives.empty()) piece = PatternParser(pattern, whole.style).group();
        if (is_given()) {
            const std::vector<Piece> &parts = piece.alternatives[0];
            if (parts.size() == 1 && parts[0].least < parts[0].most) {
                Variable &length = variable_at(source_line, name, LENGTH);
                note(length, parts[0].least, parts[0].most, next(ends).size()), steps--;
            }
            return given_text(whole, ends);
        }
        separate(whole);
        if (&whole == stop_variable && !is_stopping) is_stopping = is_last();
        std::string value = is_stopping ? stop_word : "";
        if (!is_stopping && whole.strategy == Strategy::Quote)
            value = quotes[whole.count % quotes.size()], steps++;
        else if (!is_stopping) write_piece(piece, {source_line, name}, value);
        whole.count++, whole.last_step = steps;
        put(value);
        return value;
    }
} writer;

}

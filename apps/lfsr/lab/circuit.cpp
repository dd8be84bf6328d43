// The register runs left to right, and its feedback returns along a line below it. Each wire that meets that
// line is labelled with its term of the characteristic polynomial.
#include <algorithm>
#include <set>
#include <utility>

#include "apps/lfsr/lab/figures.hpp"

namespace mseq::app {
namespace {

using present::Anchor;
using present::Colour;
using present::Figure;
using present::Point;

constexpr double row_y = 58;
constexpr double feedback_y = 116;
constexpr double half_cell = 13;
constexpr double adder_radius = 7;
constexpr double edge = 34;
constexpr std::size_t gap = 0;  // in place of a cell's number

// The cells to draw, with one gap for each stretch left out.
std::vector<std::size_t> with_gaps(const std::set<std::size_t>& cells) {
    std::vector<std::size_t> slots;
    for (const std::size_t cell : cells) {
        if (!slots.empty() && cell == slots.back() + 2) slots.push_back(cell - 1);
        if (!slots.empty() && cell > slots.back() + 1) slots.push_back(gap);
        slots.push_back(cell);
    }
    return slots;
}

// The ends and the output come first, then the taps, then whatever else fits.
std::vector<std::size_t> choose_slots(const Register& reg, const std::set<std::size_t>& taps) {
    const std::size_t most = reg.form == Form::galois ? 11 : 14;
    std::set<std::size_t> cells{1, reg.cell, reg.degree()};
    const auto add_if_it_fits = [&](std::size_t cell) {
        if (cells.insert(cell).second && with_gaps(cells).size() > most) cells.erase(cell);
    };
    for (const std::size_t cell : taps) add_if_it_fits(cell);
    for (std::size_t cell = 1; cell <= std::min(reg.degree(), reg.degree() <= most ? most : 3); ++cell)
        add_if_it_fits(cell);
    return with_gaps(cells);
}

present::Text term(std::size_t exponent) {
    if (exponent == 0) return present::formula("1");
    return present::formula(exponent == 1 ? "x" : "x^" + std::to_string(exponent));
}

class Circuit {
public:
    explicit Circuit(const Register& reg) : reg_(reg), is_galois_(reg.form == Form::galois) {
        // The cells whose outgoing wire meets the feedback line, the last one apart.
        for (const std::size_t k : reg.polynomial.exponents()) {
            if (k > 0 && k < reg.degree()) taps_.insert(is_galois_ ? k : reg.degree() - k);
        }
        slots_ = choose_slots(reg, taps_);
        pitch_ = std::min(72.0, (present::page_width - 2 * edge) / static_cast<double>(slots_.size()));
        figure_.width = 2 * edge + pitch_ * static_cast<double>(slots_.size());
        figure_.height = feedback_y + 16;
    }

    Figure draw() {
        std::size_t taps_drawn = 0;
        for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
            draw_cell(slot);
            draw_wire(slot);
            taps_drawn += taps_.count(slots_[slot]);
        }
        draw_feedback();
        figure_.caption = present::message(is_galois_ ? "lab.circuit.galois" : "lab.circuit.fibonacci");
        if (taps_drawn < taps_.size())
            figure_.caption += present::message("lab.circuit.hidden", taps_.size() - taps_drawn);
        return std::move(figure_);
    }

private:
    [[nodiscard]] double cell_x(std::size_t slot) const {
        return edge + 10 + half_cell + pitch_ * static_cast<double>(slot);
    }
    // Where the wire after a cell branches, or has its adder.
    [[nodiscard]] double joint_x(std::size_t slot) const {
        return cell_x(slot) + pitch_ / 2 - (is_galois_ ? 0 : 3.5);
    }
    [[nodiscard]] double adder_reach() const { return adder_radius + (reg_.xnor ? 4.4 : 0); }

    void dot(Point at) { figure_.circle(at, 2.2, {Colour::none, Colour::black}); }

    // `facing` is -1 or 1: the side on which the sum leaves, and an XNOR gate has its bubble.
    void draw_adder(Point at, double facing) {
        figure_.circle(at, adder_radius, {Colour::black, Colour::white, 1.2});
        figure_.line({{at.x - adder_radius, at.y}, {at.x + adder_radius, at.y}});
        figure_.line({{at.x, at.y - adder_radius}, {at.x, at.y + adder_radius}});
        if (reg_.xnor)
            figure_.circle({at.x + facing * (adder_radius + 2.2), at.y}, 2.2, {Colour::black, Colour::white});
    }

    void draw_cell(std::size_t slot) {
        const std::size_t cell = slots_[slot];
        const double x = cell_x(slot);
        if (cell == gap) {
            for (const double shift : {-6, 0, 6})
                figure_.circle({x + shift, row_y}, 1.1, {Colour::none, Colour::black});
            return;
        }
        figure_.box({x - half_cell, row_y - half_cell}, {x + half_cell, row_y + half_cell},
                    {Colour::black, Colour::light_blue, 1.2});
        figure_.label({{x, row_y}, reg_.state[cell - 1] ? "1" : "0", Anchor::middle, 15});
        figure_.label({{x - (cell == reg_.cell ? 3 : 0), row_y - half_cell - 9},
                       cell,
                       cell == reg_.cell ? Anchor::end : Anchor::middle,
                       12,
                       Colour::grey});
        if (cell != reg_.cell) return;
        const double side = 2 * x > figure_.width + pitch_ ? -1 : 1;
        figure_.arrow({{x + 3, row_y - half_cell}, {x + 3, 8}}, {Colour::blue, Colour::none, 1.2});
        if (reg_.inverted) figure_.circle({x + 3, row_y - half_cell - 3}, 3, {Colour::blue, Colour::white});
        figure_.label({{x + 3 + 8 * side, 14},
                       present::message("lab.circuit.output"),
                       side > 0 ? Anchor::start : Anchor::end,
                       13,
                       Colour::blue});
    }

    void draw_wire(std::size_t slot) {
        if (slot + 1 == slots_.size()) return;
        const Point from{cell_x(slot) + half_cell, row_y};
        const Point to{cell_x(slot + 1) - half_cell, row_y};
        const double x = joint_x(slot);
        figure_.arrow({from, to});
        if (!taps_.contains(slots_[slot])) return;
        if (is_galois_) {
            figure_.arrow({{x - 3, feedback_y}, {x - 3, row_y + adder_radius}});
            dot({x - 3, feedback_y});
            draw_adder({x - 3, row_y}, 1);
        } else {
            figure_.arrow({{x, row_y}, {x, feedback_y - adder_radius}});
            dot({x, row_y});
        }
        label_wire(x, is_galois_ ? slots_[slot] : reg_.degree() - slots_[slot]);
    }

    void label_wire(double x, std::size_t exponent) {
        figure_.label({{x + 4, row_y + 31}, term(exponent), Anchor::start, 13, Colour::red});
    }

    void draw_feedback() {
        const std::size_t last = slots_.size() - 1;
        const double right = cell_x(last) + half_cell + 14;
        const double left = edge - 18;
        std::vector<Point> path{{cell_x(last) + half_cell, row_y}, {right, row_y}, {right, feedback_y}};
        for (std::size_t slot = last; slot-- > 0 && !is_galois_;) {
            if (!taps_.contains(slots_[slot])) continue;
            path.push_back({joint_x(slot) + adder_radius, feedback_y});
            figure_.arrow(std::exchange(path, {{joint_x(slot) - adder_reach(), feedback_y}}));
            draw_adder({joint_x(slot), feedback_y}, -1);
        }
        path.insert(path.end(), {{left, feedback_y}, {left, row_y}, {cell_x(0) - half_cell, row_y}});
        figure_.arrow(std::move(path));
        label_wire(left, is_galois_ ? 0 : reg_.degree());
        label_wire(right, is_galois_ ? reg_.degree() : 0);
    }

    const Register& reg_;
    bool is_galois_;
    std::set<std::size_t> taps_;
    std::vector<std::size_t> slots_;
    double pitch_ = 0;
    Figure figure_;
};

}  // namespace

Figure circuit(const Register& reg) { return Circuit(reg).draw(); }

}  // namespace mseq::app

// Verilog-2001 and VHDL-93. Each bit is one flat sum of cells, so a wide word needs no chain of steps.
#include <fmt/core.h>

#include <algorithm>

#include "apps/lfsr/export/targets.hpp"

namespace mseq::app {
namespace {

struct Dialect {
    std::string_view cell;        // a pattern for cell {}
    std::string_view sum;         // between two terms
    std::string_view complement;  // a pattern
    std::string_view zero;
    std::string_view output;  // patterns for a whole statement, given an index and a value
    std::string_view next;
};

constexpr Dialect verilog{
    "state[{}]", " ^ ", "~({})", "1'b0", "    assign data[{}] = {};\n", "    assign next_state[{}] = {};\n"};
constexpr Dialect vhdl{
    "state({})", " xor ", "not ({})", "'0'", "    data({}) <= {};\n", "    next_state({}) <= {};\n"};

std::string expression(const CellSum& sum, const Dialect& dialect) {
    std::vector<std::string> terms;
    terms.reserve(sum.cells.size());
    for (const std::size_t cell : sum.cells) terms.push_back(fmt::format(fmt::runtime(dialect.cell), cell));
    const std::string text =
        terms.empty() ? std::string(dialect.zero) : wrap_list(terms, dialect.sum, "        ");
    return sum.inverted ? fmt::format(fmt::runtime(dialect.complement), text) : text;
}

std::string assignments(const Export& job, const Dialect& dialect) {
    const Equations equations = unroll(job.reg, job.width);
    std::string text;
    for (std::size_t t = 0; t < job.width; ++t) {
        text += fmt::format(fmt::runtime(dialect.output), job.first_bit_lowest ? t : job.width - 1 - t,
                            expression(equations.outputs[t], dialect));
    }
    text += '\n';
    for (std::size_t k = 0; k < equations.next.size(); ++k)
        text += fmt::format(fmt::runtime(dialect.next), k + 1, expression(equations.next[k], dialect));
    return text;
}

std::string ports_note(const Export& job, std::string_view marker) {
    return fmt::format("After a reset, data shows the first {}; each enabled clock moves on.{}",
                       job.width == 1 ? "bit" : fmt::format("{} bits", job.width),
                       job.width == 1 ? "" : '\n' + std::string(marker) + order_note(job, "data"));
}

// Which bit of `data` is bit i of the sequence.
std::string demo_index(const Export& job, std::string_view modulo) {
    const std::string place = fmt::format("i {} {}", modulo, job.width);
    return job.first_bit_lowest ? place : fmt::format("{} - {}", job.width - 1, place);
}

}  // namespace

std::string to_verilog(const Export& job) {
    std::string text = fmt::format(
        R"({comment}//
// {note}
module {name} (
    input  wire clk,
    input  wire rst,  // synchronous
    input  wire en,
    output wire [{top}:0] data
);
    reg  [{degree}:1] state;  // state[k] is cell k
    wire [{degree}:1] next_state;

{assignments}
    always @(posedge clk)
        if (rst) state <= {degree}'h{state};
        else if (en) state <= next_state;
endmodule
)",
        fmt::arg("comment", header_comment(job, "//")), fmt::arg("note", ports_note(job, "//")),
        fmt::arg("name", job.name), fmt::arg("top", job.width - 1), fmt::arg("degree", job.reg.degree()),
        fmt::arg("assignments", assignments(job, verilog)), fmt::arg("state", hex_digits(job.reg.state)));
    if (!job.demo_bits) return text;
    return text + fmt::format(R"(
// Prints the first {bits} bits.
module {name}_tb;
    reg clk = 0, rst = 1;
    wire [{top}:0] data;
    integer i;

    {name} dut (.clk(clk), .rst(rst), .en(1'b1), .data(data));

    initial begin
        for (i = 0; i < {bits}; i = i + 1) begin
            if (i % {width} == 0) begin
                #1 clk = 1;
                #1 clk = 0;
                rst = 0;
            end
            $write("%b", data[{index}]);
        end
        $write("\n");
    end
endmodule
)",
                              fmt::arg("bits", *job.demo_bits), fmt::arg("name", job.name),
                              fmt::arg("top", job.width - 1), fmt::arg("width", job.width),
                              fmt::arg("index", demo_index(job, "%")));
}

std::string to_vhdl(const Export& job) {
    std::string text =
        fmt::format(R"({comment}--
-- {note}
library ieee;
use ieee.std_logic_1164.all;

entity {name} is
    port (
        clk  : in  std_logic;
        rst  : in  std_logic;  -- synchronous
        en   : in  std_logic;
        data : out std_logic_vector({top} downto 0)
    );
end entity;

architecture rtl of {name} is
    signal state, next_state : std_logic_vector({degree} downto 1);  -- state(k) is cell k
begin
{assignments}
    process (clk)
    begin
        if rising_edge(clk) then
            if rst = '1' then
                state <= "{state}";
            elsif en = '1' then
                state <= next_state;
            end if;
        end if;
    end process;
end architecture;
)",
                    fmt::arg("comment", header_comment(job, "--")), fmt::arg("note", ports_note(job, "--")),
                    fmt::arg("name", job.name), fmt::arg("top", job.width - 1),
                    fmt::arg("degree", job.reg.degree()), fmt::arg("assignments", assignments(job, vhdl)),
                    fmt::arg("state", reversed(job.reg.state).to_string()));
    if (!job.demo_bits) return text;
    return text + fmt::format(R"(
-- Prints the first {bits} bits.
library ieee;
use ieee.std_logic_1164.all;
use std.textio.all;

entity {name}_tb is
end entity;

architecture test of {name}_tb is
    signal clk  : std_logic := '0';
    signal rst  : std_logic := '1';
    signal data : std_logic_vector({top} downto 0);
begin
    dut : entity work.{name} port map (clk => clk, rst => rst, en => '1', data => data);

    process
        variable digits : line;
    begin
        for i in natural range 0 to {bits} - 1 loop
            if i mod {width} = 0 then
                wait for 1 ns;
                clk <= '1';
                wait for 1 ns;
                clk <= '0';
                rst <= '0';
            end if;
            write(digits, to_bit(data({index})));
        end loop;
        writeline(output, digits);
        wait;
    end process;
end architecture;
)",
                              fmt::arg("bits", *job.demo_bits), fmt::arg("name", job.name),
                              fmt::arg("top", job.width - 1), fmt::arg("width", job.width),
                              fmt::arg("index", demo_index(job, "mod")));
}

}  // namespace mseq::app

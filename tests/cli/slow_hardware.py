"""Simulates exported Verilog with Icarus and VHDL with GHDL."""

import test_export

WIDTHS = [1, 8, 13, 64, 200]

BENCH = """
module bench;
    reg clk = 0, rst = 1, en = 0;
    wire [7:0] data;
    lfsr dut (clk, rst, en, data);
    task tick; begin #1 clk = 1; #1 clk = 0; $write("%h ", data); end endtask
    initial begin
        tick; rst = 0; tick;
        en = 1; tick; tick;
        en = 0; tick;
        rst = 1; tick;
    end
endmodule
"""


class Hardware(test_export.ExportTest):
    def test_verilog(self):
        for register, options in self.cases(WIDTHS):
            with self.subTest(register=register):
                self.write("lfsr.v", self.export(register, "verilog", *options))
                self.tool("iverilog", "-g2001", "-Wall", "lfsr.v")
                self.assertEqual(self.tool("vvp", "a.out").strip(), self.expected(register))

    def test_enable_holds_and_reset_restarts(self):
        self.write("lfsr.v", self.lfsr("export", "prbs9", "--to", "verilog", "--width", 8).stdout + BENCH)
        self.tool("iverilog", "lfsr.v")
        self.assertEqual(self.tool("vvp", "a.out").split(), ["ff", "ff", "83", "df", "df", "ff"])

    def test_vhdl(self):
        for register, options in self.cases(WIDTHS):
            with self.subTest(register=register):
                self.write("lfsr.vhd", self.export(register, "vhdl", *options))
                printed = self.tool("ghdl", "-c", "--std=93", "lfsr.vhd", "-r", "lfsr_tb")
                self.assertEqual(printed.strip(), self.expected(register))

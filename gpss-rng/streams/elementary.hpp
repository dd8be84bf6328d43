// Elementary functions that give the same bits on every CPU, which libm's do not. Each is within one unit
// in the last place. Square roots and the four operations need no such care: IEEE 754 fixes their results.
#pragma once

namespace mseq::streams::exact {

double log(double x);
/// Within 3.5 units, in less than half the time.
double quick_log(double x);
double log1p(double x);
double exp(double x);
double pow(double x, double y);
double sin(double x);
double cos(double x);
double tan(double x);
double atan(double x);

}  // namespace mseq::streams::exact

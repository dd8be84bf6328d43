// The pictures of a lab sheet that are not plots.
#pragma once

#include <mseq/register.hpp>

#include "apps/present/figure.hpp"

namespace mseq::app {

/// The cells with the first state in them, the adders and the output. A long register is drawn with gaps.
present::Figure circuit(const Register& reg);

/// The bits as a signal, with the steps numbered from 1.
present::Figure waveform(const Bits& bits);

/// Each run shaded and labelled with its length. `is_period` joins the last run to the first; otherwise the
/// last run is cut short, and gets no label.
present::Figure marked_runs(const Bits& bits, bool is_period);

}  // namespace mseq::app

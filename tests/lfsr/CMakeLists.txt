mseq_test(lfsr mseq::lfsr)

mseq_test(gf2 mseq::gf2 ntl)

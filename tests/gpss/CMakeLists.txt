mseq_test(gpss mseq::gpss)

if(TARGET mseq_apps)
    mseq_test(apps mseq_apps)
endif()

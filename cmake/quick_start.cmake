# Loading shared libraries takes longer than most commands do: 2.3 ms against 1.1 ms for a whole `lfsr check`.
# So the programs take static archives where the system has them. The installed libraries are not affected.
include(CMakeDependentOption)
cmake_dependent_option(MSEQ_QUICK_START "Link the programs' libraries statically, so that they start sooner" ON
    "PROJECT_IS_TOP_LEVEL;CMAKE_CXX_COMPILER_ID STREQUAL GNU;NOT MSEQ_SANITIZE" OFF)

# A macro, so that from inside mseq_program it can set a variable of the calling folder.
macro(link_for_quick_start program)
    if(MSEQ_QUICK_START)
        # The linker looks in this folder first, and finds only archives there.
        set(archives ${PROJECT_BINARY_DIR}/archives)
        file(MAKE_DIRECTORY ${archives})
        set(libraries fftw3)
        find_library(MSEQ_ARCHIVE_gmp libgmp.a)
        if(MSEQ_ARCHIVE_gmp)
            list(APPEND libraries ntl)
            set(CMAKE_CXX_STANDARD_LIBRARIES ${MSEQ_ARCHIVE_gmp} PARENT_SCOPE) # NTL's archive needs it, so it goes last.
        endif()
        foreach(library ${libraries})
            find_library(MSEQ_ARCHIVE_${library} lib${library}.a)
            if(MSEQ_ARCHIVE_${library})
                file(CREATE_LINK ${MSEQ_ARCHIVE_${library}} ${archives}/lib${library}.a SYMBOLIC)
            endif()
        endforeach()
        target_link_directories(${program} PRIVATE ${archives})
        target_link_options(${program} PRIVATE -Wl,--as-needed)

        # Debian has no archive of fmt, and the shared one would bring in the shared libstdc++.
        if(fmt_VERSION MATCHES "^9\\.")
            if(NOT TARGET mseq_fmt)
                add_library(mseq_fmt OBJECT ${PROJECT_SOURCE_DIR}/cmake/fmt_objects.cpp)
                target_link_libraries(mseq_fmt PRIVATE fmt::fmt)
            endif()
            target_link_libraries(${program} PRIVATE mseq_fmt)
            target_link_options(${program} PRIVATE -static-libstdc++ -static-libgcc)
        endif()
    endif()
endmacro()

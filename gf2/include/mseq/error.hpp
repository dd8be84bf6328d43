#pragma once

#include <stdexcept>

namespace mseq {

/// The base of everything that the libraries throw. `what()` is one line, fit to show to a user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The input is malformed, ambiguous or has no answer.
class InputError : public Error {
public:
    using Error::Error;
};

/// The input is well formed, but past a stated limit of size or time.
class LimitError : public Error {
public:
    using Error::Error;
};

/// The question is sound, but what is known and allowed does not settle it.
class UndecidedError : public LimitError {
public:
    using LimitError::LimitError;
};

/// A larger `Effort::max_seconds` would let the work start.
class TimeLimitError : public UndecidedError {
public:
    using UndecidedError::UndecidedError;
};

}  // namespace mseq

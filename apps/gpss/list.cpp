#include "apps/gpss/model_file.hpp"

namespace mseq::app {

cli::Status list(cli::Command& command) {
    std::string path;
    command.argument("MODEL", path, "The model").required();
    command.describe(
        "Prints the model as UTF-8 text in columns. Lines keep their numbers, so the listing shows what "
        "messages and --set refer to.");
    command.example("gpss list lab1.gps -o lab1.txt", "Turn a file saved by GPSS World into plain text");
    command.parse();

    command.output().write(gpss::list_model(read_model(path)));
    return cli::Status::done;
}

}  // namespace mseq::app

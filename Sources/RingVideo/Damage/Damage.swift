/// What is wrong with a file that can be read in part.
enum Damage {
  /// It ends before its own structure says that it does.
  case truncated
  /// Bytes inside it are wrong.
  case corrupt

  var explanation: String {
    switch self {
    case .truncated:
      "the file is truncated; copy it again, or stop the recorder with SIGINT and wait for it to exit"
    case .corrupt:
      "some of its data is corrupt; copy or record it again"
    }
  }
}

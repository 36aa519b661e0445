import Foundation
import RingVideo

/// A mistake or failure that ends the tool with this message.
struct DevError: Error {
  let message: String
}

/// Tools for working on ringcheck itself. They are not installed with it.
@main
enum DevTool {
  private static let usage: String = """
    usage: ringcheck-dev samples FOLDER
           ringcheck-dev scene SEED FILE
           ringcheck-dev accuracy [--first SEED] [--count N]
           ringcheck-dev prepare-bench
           ringcheck-dev bench RINGCHECK [--loops N]
    """

  static func main() {
    do {
      try run(Array(CommandLine.arguments.dropFirst()))
    } catch {
      let message: String =
        (error as? DevError)?.message ?? (error as? VideoError)?.message ?? error.localizedDescription
      FileHandle.standardError.write(Data("ringcheck-dev: \(message)\n".utf8))
      exit(2)
    }
  }

  private static func run(_ arguments: [String]) throws {
    switch (arguments.first, arguments.count) {
    case ("samples", 2):
      try Samples.write(to: URL(fileURLWithPath: arguments[1]))
    case ("scene", 3):
      guard let seed: Int = Int(arguments[1]) else { throw DevError(message: "SEED must be a whole number") }
      try SceneFile.write(seed: seed, to: URL(fileURLWithPath: arguments[2]))
    case ("accuracy", _):
      let options: [String: Int] = try numbers(arguments.dropFirst(), named: ["--first", "--count"])
      let first: Int = options["--first"] ?? Accuracy.firstSeed
      try Accuracy.run(seeds: first..<first + (options["--count"] ?? Accuracy.sceneCount))
    case ("prepare-bench", 1):
      try Bench.prepare()
    case ("bench", 2...):
      let options: [String: Int] = try numbers(arguments.dropFirst(2), named: ["--loops"])
      try Bench(binary: arguments[1], loops: options["--loops"]).run()
    default:
      throw DevError(message: "unknown command or missing argument\n\(usage)")
    }
  }

  /// The values of `--name N` pairs.
  private static func numbers(_ words: ArraySlice<String>, named names: [String]) throws -> [String: Int] {
    var rest: ArraySlice<String> = words
    var values: [String: Int] = [:]
    while let name: String = rest.popFirst() {
      guard names.contains(name) else { throw DevError(message: "unknown option \(name)\n\(usage)") }
      guard let value: UInt32 = rest.popFirst().flatMap({ UInt32($0) }), value > 0 else {
        throw DevError(message: "\(name) needs a positive whole number")
      }
      values[name] = Int(value)
    }
    return values
  }
}

/// Prints at once, even into a pipe, as these commands run for minutes.
func say(_ line: String) {
  FileHandle.standardOutput.write(Data("\(line)\n".utf8))
}

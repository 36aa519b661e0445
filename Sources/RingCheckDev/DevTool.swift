import Foundation
import RingScenes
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
           ringcheck-dev scene SEED FILE [--set NAME]
           ringcheck-dev labelled FOLDER --set NAME --first SEED --count N
           ringcheck-dev stages RECORDING FOLDER [--shapes rings | --element X,Y,W,H[:X,Y,W,H]]
                                [--from S] [--to S] [--expect X,Y,W,H:X,Y,W,H --at S]
           ringcheck-dev compose FILE --seed SEED --count N -- FOLDER...
           ringcheck-dev replay FILE --seed SEED -- FOLDER... [--rough FOLDER...]
           ringcheck-dev reference FILE
           ringcheck-dev measure FOLDER... [--rough FOLDER...]
           ringcheck-dev fit
           ringcheck-dev accuracy [--set NAME] [--first SEED] [--count N]
           ringcheck-dev accuracy [--set NAME] --floor FILE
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
    case ("scene", 3...):
      guard let seed: Int = Int(arguments[1]) else { throw DevError(message: "SEED must be a whole number") }
      let name: String? = try options(arguments.dropFirst(3), named: ["--set"])["--set"]
      try SceneFile.write(
        name.map(SceneSet.init(named:)) ?? .plain, seed: seed, to: URL(fileURLWithPath: arguments[2]))
    case ("labelled", 2...):
      let options: [String: String] = try options(
        arguments.dropFirst(2), named: ["--set", "--first", "--count"])
      guard let name: String = options["--set"], let first: Int = try number("--first", in: options),
        let count: Int = try number("--count", in: options)
      else { throw DevError(message: "labelled needs --set, --first and --count") }
      try LabelledScenes.write(
        SceneSet(named: name), seeds: first..<first + count, to: URL(fileURLWithPath: arguments[1]))
    case ("stages", 3...):
      let options: [String: String] = try options(arguments.dropFirst(3), named: StagesCommand.optionNames)
      let command: StagesCommand = try StagesCommand(recording: arguments[1], options: options)
      say(try command.run(into: URL(fileURLWithPath: arguments[2])))
    case ("compose", 3...), ("replay", 3...):
      try examples(arguments)
    case ("reference", 2):
      try ExampleFile(at: URL(fileURLWithPath: arguments[1])).append(ReferenceFlights.examples())
    case ("measure", 2...):
      say(
        try Tables.write(
          from: LabelledRecording.files(in: arguments.dropFirst()), in: URL(fileURLWithPath: ".")))
    case ("fit", 1):
      for decision in Decision.all { say(try decision.refit(in: URL(fileURLWithPath: "."))) }
    case ("accuracy", _):
      try accuracy(options(arguments.dropFirst(), named: ["--set", "--first", "--count", "--floor"]))
    case ("prepare-bench", 1):
      try Bench.prepare()
    case ("bench", 2...):
      let options: [String: String] = try options(arguments.dropFirst(2), named: ["--loops"])
      try Bench(binary: arguments[1], loops: number("--loops", in: options)).run()
    default:
      throw DevError(message: "unknown command or missing argument\n\(usage)")
    }
  }

  /// Writes flights for the network to train on, or with a FILE that ends in .png a sheet of composed ones.
  private static func examples(_ arguments: [String]) throws {
    let parts: [ArraySlice<String>] = arguments.dropFirst(2).split(separator: "--")
    guard parts.count == 2 else {
      throw DevError(message: "\(arguments[0]) needs --seed, and folders after --")
    }
    let options: [String: String] = try options(parts[0], named: ["--seed", "--count"])
    let (seed, count): (Int, Int) = (
      try number("--seed", in: options) ?? 1, try number("--count", in: options) ?? 1
    )
    let files: [LabelledRecording.File] = try LabelledRecording.files(in: parts[1])
    let recordings: [(label: LabelledRecording, video: URL)] = files.map { ($0.label, $0.video) }
    let file = URL(fileURLWithPath: arguments[1])
    if arguments[0] == "replay" {
      try ExampleFile(at: file).append(from: files) {
        try Replay(label: $0, video: $1, seed: seed).examples()
          + Measuring(label: $0, video: $1, isRough: $2, keepsExamples: true).examples
      }
    } else if file.pathExtension == "png" {
      try Composer(recordings, seed: seed).writeSheet(count: count, to: file)
    } else {
      let (output, composer): (ExampleFile, Composer) = (
        try ExampleFile(at: file), try Composer(recordings, seed: seed)
      )
      try output.append(from: Array(0..<count)) { [composer.flight(numbered: $0).example] }
    }
  }

  private static func accuracy(_ options: [String: String]) throws {
    let sets: [SceneSet] = try options["--set"].map { [try SceneSet(named: $0)] } ?? SceneSet.allCases
    if let path: String = options["--floor"] {
      guard options["--first"] == nil, options["--count"] == nil else {
        throw DevError(message: "--floor takes its seeds from the file; leave out --first and --count")
      }
      if try !Accuracy.meetsFloors(in: URL(fileURLWithPath: path), sets: sets) { exit(1) }
      return
    }
    let first: Int = try number("--first", in: options) ?? Accuracy.firstSeed
    let count: Int = try number("--count", in: options) ?? Accuracy.sceneCount
    for set in sets { try Accuracy.run(set, seeds: first..<first + count) }
  }

  /// The values of `--name VALUE` pairs.
  private static func options(_ words: ArraySlice<String>, named names: [String]) throws -> [String: String] {
    var rest: ArraySlice<String> = words
    var values: [String: String] = [:]
    while let name: String = rest.popFirst() {
      guard names.contains(name) else { throw DevError(message: "unknown option \(name)\n\(usage)") }
      guard let value: String = rest.popFirst() else { throw DevError(message: "\(name) needs a value") }
      values[name] = value
    }
    return values
  }

  private static func number(_ name: String, in options: [String: String]) throws -> Int? {
    guard let text: String = options[name] else { return nil }
    guard let value: UInt32 = UInt32(text), value > 0 else {
      throw DevError(message: "\(name) needs a positive whole number")
    }
    return Int(value)
  }
}

extension SceneSet {
  init(named name: String) throws {
    guard let set: SceneSet = SceneSet(rawValue: name) else {
      let names: String = Self.allCases.map(\.rawValue).joined(separator: ", ")
      throw DevError(message: "there is no set named \(name); choose from \(names)")
    }
    self = set
  }
}

/// Prints at once, even into a pipe, as these commands run for minutes.
func say(_ line: String) {
  FileHandle.standardOutput.write(Data("\(line)\n".utf8))
}

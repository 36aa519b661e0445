import Foundation
import Testing

/// How a run of the built `ringcheck` ended.
struct Outcome {
  var code: Int
  var out: String
  var err: String

  func expect(code: Int, saying text: String, sourceLocation: SourceLocation = #_sourceLocation) {
    #expect(self.code == code && (out + err).contains(text), "\(self)", sourceLocation: sourceLocation)
  }
}

extension Scratch {
  /// The binary is built beside the tests.
  private static var binary: URL {
    let bundle = Bundle(for: Scratch.self).bundleURL
    return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle)
      .appendingPathComponent("ringcheck")
  }

  /// A shell script, not yet started, that runs in this folder with the binary as `$0`.
  func process(script: String, arguments: [String] = []) -> Process {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    // The folder is entered by the shell: `currentDirectoryURL` can change this process's own.
    process.arguments = ["-c", "cd \"$SCRATCH\" || exit 99; " + script, Self.binary.path] + arguments
    var environment = ProcessInfo.processInfo.environment
    (environment["SCRATCH"], environment["GITHUB_STEP_SUMMARY"]) = (url.path, nil)
    process.environment = environment
    process.standardInput = FileHandle.nullDevice
    return process
  }

  func run(script: String, arguments: [String] = []) throws -> Outcome {
    let captures = try Scratch()
    let redirection = "exec >'\(captures.path("out"))' 2>'\(captures.path("err"))'; "
    let process = process(script: redirection + script, arguments: arguments)
    try process.runToEnd()
    return Outcome(
      code: Int(process.terminationStatus), out: try captures.text("out"), err: try captures.text("err"))
  }

  /// Runs ringcheck with the words of `line`.
  func run(_ line: String) throws -> Outcome {
    try run(script: #"exec "$0" "$@""#, arguments: line.split(separator: " ").map(String.init))
  }
}

extension Process {
  /// `waitUntilExit` polls a run loop, which adds 50 ms to every run.
  func runToEnd(meanwhile: () throws -> Void = {}) throws {
    let ended = DispatchSemaphore(value: 0)
    terminationHandler = { _ in ended.signal() }
    try run()
    try meanwhile()
    ended.wait()
  }
}

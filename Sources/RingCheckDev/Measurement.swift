import Foundation

/// One run of a program: how long it took, its peak memory and what it printed.
struct Measurement {
  #if os(macOS)
    private static let bytesPerMemoryUnit: Double = 1
  #else
    private static let bytesPerMemoryUnit: Double = 1024
  #endif

  let seconds: Double
  let peakMegabytes: Double
  let succeeded: Bool
  let output: Data

  /// Foundation's `Process` cannot give one child's peak memory, so this spawns and waits by hand.
  init(running command: [String]) throws {
    let pipe: Pipe = Pipe()
    #if os(macOS)
      var actions: posix_spawn_file_actions_t?
    #else
      var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_adddup2(&actions, pipe.fileHandleForWriting.fileDescriptor, STDOUT_FILENO)
    let arguments: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
    let environment: [UnsafeMutablePointer<CChar>?] =
      ProcessInfo.processInfo.environment.map { strdup("\($0.key)=\($0.value)") } + [nil]
    defer { for text in arguments + environment { free(text) } }

    let began: Double = ProcessInfo.processInfo.systemUptime
    var child: pid_t = 0
    let failure: Int32 = posix_spawnp(&child, command[0], &actions, nil, arguments, environment)
    guard failure == 0 else {
      throw DevError(message: "cannot run \(command[0]): \(String(cString: strerror(failure)))")
    }
    try pipe.fileHandleForWriting.close()
    output = try pipe.fileHandleForReading.readToEnd() ?? Data()
    var status: Int32 = 0
    var usage: rusage = rusage()
    wait4(child, &status, 0, &usage)
    seconds = ProcessInfo.processInfo.systemUptime - began
    peakMegabytes = Double(usage.ru_maxrss) * Self.bytesPerMemoryUnit / Double(1 << 20)
    succeeded = status == 0
  }
}

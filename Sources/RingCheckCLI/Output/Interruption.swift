import Foundation
import RingCheckCore

/// Ends the run promptly on Ctrl-C, a hang-up or a closed pipe, with no half-written file.
enum Interruption {
  /// Call it before any other thread starts: each inherits the signal mask.
  static func install() {
    // These two become ordinary write errors.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    let stops: [Int32] = [SIGINT, SIGTERM] + [SIGHUP, SIGQUIT].filter { !isIgnored($0) }
    var blocked: sigset_t = signalSet(stops)
    pthread_sigmask(SIG_BLOCK, &blocked, nil)
    // A shell starts background jobs with SIGINT ignored, and macOS would then never deliver it.
    for stop in stops { signal(stop, SIG_DFL) }
    Thread.detachNewThread {
      var awaited: sigset_t = signalSet(stops)
      var received: Int32 = 0
      while sigwait(&awaited, &received) != 0 {}
      end(by: received)
    }
  }

  /// Ends the run now if nothing reads standard output any more, rather than at the next write.
  static func endIfOutputIsClosed() {
    guard FileInfo(descriptor: STDOUT_FILENO)?.kind == .pipe else { return }
    var state: pollfd = pollfd(fd: STDOUT_FILENO, events: Int16(POLLOUT), revents: 0)
    if poll(&state, 1, 0) > 0, state.revents & Int16(POLLERR | POLLHUP) != 0 { end(by: SIGPIPE) }
  }

  /// Dies of the signal itself, so that a calling script sees why and stops too.
  static func end(by number: Int32) -> Never {
    Staging.abandonAll()
    Console.clearProgress()
    signal(number, SIG_DFL)
    var unblocked: sigset_t = signalSet([number])
    pthread_sigmask(SIG_UNBLOCK, &unblocked, nil)
    raise(number)
    _exit(128 + number)
  }

  /// As under `nohup`, which must go on working.
  private static func isIgnored(_ number: Int32) -> Bool {
    let earlier: sig_t? = signal(number, SIG_IGN)
    signal(number, earlier)
    return unsafeBitCast(earlier, to: Int.self) == unsafeBitCast(SIG_IGN as sig_t?, to: Int.self)
  }

  private static func signalSet(_ numbers: [Int32]) -> sigset_t {
    var set: sigset_t = sigset_t()
    sigemptyset(&set)
    for number in numbers { sigaddset(&set, number) }
    return set
  }
}

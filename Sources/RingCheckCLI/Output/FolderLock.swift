import Foundation

/// A run holds the lock for a few renames. Whatever holds it for longer is another program, such as
/// `flock`, and must not hang this one.
private let longestWaitSeconds: Double = 10
private let retrySeconds: Double = 0.01

/// Runs `body` while no other run is changing the outputs in `folder`. The lock is on the folder itself,
/// so it leaves no file behind.
func withLock<Failure: Error>(onFolder folder: String, _ body: () throws(Failure) -> Void) throws(Failure) {
  let descriptor: Int32 = open(folder, O_RDONLY | O_CLOEXEC)
  defer { close(descriptor) }
  let deadline: Date = Date(timeIntervalSinceNow: longestWaitSeconds)
  while flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK, Date() < deadline {
    Thread.sleep(forTimeInterval: retrySeconds)
  }
  try body()
}

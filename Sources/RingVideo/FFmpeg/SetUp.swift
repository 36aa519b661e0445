import CFFmpeg

private let setUpOnce: Void = {
  av_max_alloc(Limits.allocationBytes)
  av_log_set_callback { object, level, format, _ in
    guard level <= AV_LOG_INFO, let object, let format else { return }
    Complaints.shared.hear(format, from: object)
  }
}()

/// Keeps FFmpeg's log off standard error and bounds its allocations, for the whole process.
/// Every way into this module calls this first.
func setUpFFmpeg() {
  setUpOnce
}

import CFFmpeg

private let loggingIsSilenced: Void = av_log_set_level(AV_LOG_QUIET)

/// FFmpeg logs to standard error unless told otherwise. Every way into this module calls this first.
func silenceFFmpeg() {
  loggingIsSilenced
}

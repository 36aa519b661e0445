import RingGeometry
import RingResults

extension FlightPlot {
  /// A wait this many times the usual one between two samples has room for a frame.
  private static let hidingGapRatio: Double = 1.5
  /// Times are compared with this much slack, as they are rounded to a file's ticks.
  private static let tickSeconds: Double = 0.002

  /// A track as unbroken lines. They break wherever the object was not seen, and run on to the window's
  /// edge where it was at rest.
  func lines(of track: Track) -> [[Sample]] {
    var points: [Sample] = samples(of: track)
    func held(_ sample: Sample, at time: Double) -> Sample {
      Sample(time: time, pose: sample.pose, opacity: sample.opacity)
    }
    let blinkEnds: [Double] = blinks.flatMap { [$0.lowerBound, $0.upperBound] }
    if track.role != .arriving, let first: Sample = points.first, first.time <= transition.start {
      points =
        ([window.lowerBound] + blinkEnds).filter { $0 < first.time }.map { held(first, at: $0) } + points
    }
    if track.role != .departing, let last: Sample = points.last, last.time >= transition.end {
      points += (blinkEnds + [window.upperBound]).filter { $0 > last.time }.map { held(last, at: $0) }
    }
    let maxGapSeconds: Double = maxUnbrokenGapSeconds(in: track)
    var lines: [[Sample]] = []
    for point in points {
      if let last: Sample = lines.last?.last,
        !isUnseen(from: last.time, to: point.time, maxGapSeconds: maxGapSeconds)
      {
        lines[lines.count - 1].append(point)
      } else {
        lines.append([point])
      }
    }
    return lines
  }

  /// When the object was missing, in seconds.
  var blinks: [Range<Double>] {
    transition.glitches.filter { $0.kind == .blink && $0.duration > 0 && $0.time.isFinite }
      .map { $0.time..<($0.time + $0.duration) }
  }

  private func isUnseen(from earlier: Double, to later: Double, maxGapSeconds: Double) -> Bool {
    let spansBlink: Bool = blinks.contains {
      min(later, $0.upperBound) - max(earlier, $0.lowerBound) > Self.tickSeconds
    }
    let spansFrame: Bool = transition.tracks.contains { track in
      track.samples.contains {
        $0.time > max(earlier, transition.start) && $0.time < min(later, transition.end)
      }
    }
    return spansBlink || spansFrame
      || min(later, transition.end) - max(earlier, transition.start) > maxGapSeconds
  }

  /// A wait longer than any between two frames hides a frame. Where samples are known to be missing, so
  /// may any wait that is longer than usual.
  private func maxUnbrokenGapSeconds(in track: Track) -> Double {
    let longest: Double = transition.evidence.longestGapSeconds + Self.tickSeconds
    let times: [Double] = track.samples.map(\.time).filter { $0 >= transition.start && $0 <= transition.end }
    let gaps: [Double] = zip(times, times.dropFirst()).map { $1 - $0 }.sorted()
    guard track.role == .whole, times.count < transition.evidence.framesInFlight, !gaps.isEmpty else {
      return longest
    }
    return min(longest, gaps[gaps.count / 2] * Self.hidingGapRatio)
  }

  /// What the baseline's transition did from the same start: its motion, or a fake's two ends.
  func approvedLines(of measure: Measure) -> [[TimedValue]] {
    guard let approved else { return [] }
    let (from, to): (Pose, Pose) = (approved.from.pose, approved.to.pose)
    let end: Double = transition.start + approved.duration
    func value(at share: Double) -> Double {
      measure.of(
        from.moved(towards: to, by: share),
        opacity: approved.verdict == .fade || approved.verdict == .cut
          ? transition.kind.opacity(at: share) : 1)
    }
    guard let shares: [TimedValue] = approved.samples?.shares else {
      return [
        [(window.lowerBound, value(at: 0)), (end, value(at: 0))],
        [(transition.start, value(at: 1)), (window.upperBound, value(at: 1))],
      ]
    }
    let flown: [TimedValue] = ([(0, 0)] + shares).map { time, share in
      (transition.start + time, value(at: share))
    }
    return [[(window.lowerBound, value(at: 0))] + flown + [(window.upperBound, value(at: 1))]]
  }
}

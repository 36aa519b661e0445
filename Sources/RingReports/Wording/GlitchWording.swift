import RingGeometry
import RingResults

extension TransitionWording {
  /// An offset under this many pixels is within the measurement's noise.
  private static let minOffsetPx: Double = 2
  /// A glitch this near to an end of the flight is at it: under half of any frame interval.
  private static let sameTimeSeconds: Double = 0.002
  /// A jump that takes back this share of the change of size starts the flight again.
  private static let minRestartShare: Double = 0.5

  /// "Blink at 1.68 s: missing for 3 frames, 120 ms, after landing."
  func sentence(for glitch: Glitch) -> String {
    "\(glitch.kind.noun.sentenceCased) at \(seconds(glitch.time)): \(summary(of: glitch))."
  }

  /// Its size, and when in the flight it came.
  func summary(of glitch: Glitch) -> String {
    switch glitch.kind {
    case .blink where glitch.detail == nil:
      return "missing for \(counted(glitch.frameCount, "frame")), \(milliseconds(glitch.duration)), "
        + phase(of: glitch)
    case .stall:
      return "held for \(counted(glitch.frameCount, "frame")), \(milliseconds(glitch.duration)), "
        + "\(phase(of: glitch)); the recorder may be to blame"
    case .corner:
      guard let before: Pose = glitch.before, let after: Pose = glitch.after else {
        return "the radius changed in one frame, \(phase(of: glitch))"
      }
      return
        "the radius went from \(units.length(before.cornerRadius)) to \(units.length(after.cornerRadius)) "
        + "in one frame, \(phase(of: glitch))"
    case .jump:
      return summary(ofJump: glitch)
    case .blink, .flash, .clip, .stretch:
      return "\(summary(ofContent: glitch)), \(phase(of: glitch))"
    }
  }

  private func summary(ofContent glitch: Glitch) -> String {
    switch glitch.detail {
    case .placeholder, .otherPicture:
      let content: String = glitch.detail == .placeholder ? "a placeholder" : "another picture"
      return glitch.frameCount > 1
        ? "showed \(content) for \(milliseconds(glitch.duration))" : "popped to \(content)"
    case .otherText: return "the text popped to another style or wrap"
    case .staysAway: return "vanished, and stayed away"
    case .cutOff(let side, let share, let time):
      let part: String = "the \(side.rawValue) \(percent(share))"
      if glitch.frameCount > 1 || time > glitch.time {
        return "hidden for \(milliseconds(glitch.duration)), and \(part) cut off at \(seconds(time))"
      }
      return "\(part) was \(time < glitch.time ? "uncovered" : "cut off") in one frame"
    case .covered(let share, let time):
      return "other elements covered \(percent(share)) of it at \(seconds(time))"
    case .landsCutOff(let side, let share):
      return "landed with the \(side.rawValue) \(percent(share)) cut off"
    case .distorted(let ratio, let time):
      return
        "\(trimmed(max(ratio, 1 / ratio), 1)) times too \(ratio > 1 ? "wide" : "tall") at \(seconds(time))"
    case nil:
      return "its content changed"
    }
  }

  private func summary(ofJump glitch: Glitch) -> String {
    guard let before: Pose = glitch.before, let after: Pose = glitch.after else {
      return "jumped \(phase(of: glitch))"
    }
    if transition.gauge.share(at: before, opacity: 1) - transition.gauge.share(at: after, opacity: 1)
      > Self.minRestartShare
    {
      return "snapped back towards its start, and played again"
    }
    let hasLanded: Bool =
      after.distance(to: transition.to) < Self.minOffsetPx
      && abs(after.diameter - transition.to.diameter) < Self.minOffsetPx
    if hasLanded {
      let words: [(String, String)] = [
        ("to the left", "to the right"), ("high", "low"), ("too small", "too large"),
      ]
      return "landed \(offsets(of: before, from: after, words: words)), then jumped"
    }
    let words: [(String, String)] = [("left", "right"), ("up", "down"), ("smaller", "larger")]
    return "went \(offsets(of: after, from: before, words: words)) in one frame, \(phase(of: glitch))"
  }

  /// - Parameter words: For less and for more of x, y and size.
  private func offsets(of pose: Pose, from origin: Pose, words: [(String, String)]) -> String {
    let (widening, heightening): (Double, Double) = (pose.width - origin.width, pose.height - origin.height)
    let offsetsPx: [Double] = [
      pose.x - origin.x, pose.y - origin.y, abs(widening) > abs(heightening) ? widening : heightening,
    ]
    let floorPx: Double = min(Self.minOffsetPx, offsetsPx.map(abs).max() ?? 0)
    let parts: [String] = zip(offsetsPx, words).filter { abs($0.0) >= floorPx }.map { offsetPx, word in
      "\(units.length(abs(offsetPx))) \(offsetPx < 0 ? word.0 : word.1)"
    }
    return listed(parts, joiner: "and")
  }

  private func phase(of glitch: Glitch) -> String {
    if glitch.time > transition.end + Self.sameTimeSeconds { return "after landing" }
    let lastSeconds: Double = glitch.kind == .blink ? glitch.time + glitch.duration : glitch.time
    if lastSeconds >= transition.end - Self.sameTimeSeconds { return "on landing" }
    return glitch.time < transition.start ? "before it set off" : "in flight"
  }
}

/// A glitch's time and size in a sentence.
package func describe(_ glitch: Glitch, in transition: Transition, units: Units) -> String {
  TransitionWording(transition: transition, units: units).sentence(for: glitch)
}

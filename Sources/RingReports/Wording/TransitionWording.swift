import RingMotion

/// The sentences that describe one transition, shared by every format.
struct TransitionWording {
  /// Travel below this share of the smaller ring's diameter is not worth a mention.
  private static let stillShare: Double = 0.1

  let transition: Transition
  let units: Units

  /// "0.50–1.13 s"
  var timeSpan: String { "\(fixed(transition.start, 2))–\(seconds(transition.end))" }

  /// "660 px → 150 px"
  var sizes: String { "\(fromSize) → \(toSize)" }

  /// "660 px at (585, 1050) → 150 px at (1023, 147)"
  var route: String { "\(units.place(transition.from)) → \(units.place(transition.to))" }

  /// What was seen, in a sentence.
  var evidence: String {
    switch transition.verdict {
    case .scale:
      return "One ring \(shrinks ? "shrank" : "grew") from \(fromSize) to \(toSize)\(travel(of: .whole)). "
        + "Sizes in between were seen in \(counted(counts.framesBetweenSizes, "frame")), "
        + "covering \(percent(counts.sizeRangeSeen)) of the range."
    case .slideCrossfade:
      return "The \(name(of: .departing)) stayed at \(fromSize)\(travel(of: .departing)) and faded; "
        + "a separate \(toSize) ring faded in\(travel(of: .arriving, linkedBy: "as"))."
    case .crossfade:
      return "The \(name(of: .departing)) stayed at \(fromSize) and faded where it stood; "
        + "a separate \(toSize) ring faded in. Neither travelled."
    case .zoomCrossfade:
      return "The \(fromSize) ring changed size and faded where it stood, and a separate ring zoomed in to "
        + "\(toSize). Neither became the other."
    case .slideSnap:
      return "One ring kept a fixed size\(travel(of: .whole)), "
        + "and jumped from \(fromSize) to \(toSize) in a single frame."
    case .cut:
      return "The \(fromSize) ring was replaced by a \(toSize) ring, with no frame in between."
    case .inconclusive:
      return doubt
    }
  }

  /// "19 frames in flight, longest gap 17 ms"
  var frames: String {
    "\(counted(counts.framesInFlight, "frame")) in flight, "
      + "longest gap \(fixed(counts.longestGapSeconds * 1000, 0)) ms"
  }

  /// "Blue is the large ring, orange is the small ring"
  var colourKey: String {
    let key: String = transition.tracks.map {
      "\(TrackStyle($0.role).colourName) is the \(name(of: $0.role))"
    }
    .joined(separator: ", ")
    return key.prefix(1).uppercased() + key.dropFirst()
  }

  /// What a chart's legend or a table calls an object.
  func name(of role: Track.Role) -> String {
    switch role {
    case .whole: "ring"
    case .departing: shrinks ? "large ring" : "small ring"
    case .arriving: shrinks ? "small ring" : "large ring"
    }
  }

  private var counts: Evidence { transition.evidence }
  private var shrinks: Bool { transition.from.diameter > transition.to.diameter }
  private var fromSize: String { units.length(transition.from.diameter) }
  private var toSize: String { units.length(transition.to.diameter) }

  private var doubt: String {
    let change: String = "The ring went from \(fromSize) to \(toSize)"
    let flight: String = counted(counts.framesInFlight, "frame")
    switch transition.doubt {
    case .tooFewFrames:
      return "\(change) with only \(flight) in flight: too few to tell a real scale from a fake."
    case .ringLost:
      return "\(change), but could not be found in enough of the \(flight) in flight."
    case .conflictingEvidence, nil:
      return "\(change), and the evidence conflicts: \(percent(counts.sizeRangeSeen)) of the size range was "
        + "seen, but the size also jumped, or a copy of fixed size went with it."
    case .cutOff:
      return "\(change), but the recording starts or ends while it is still changing size."
    }
  }

  private func travel(of role: Track.Role, linkedBy link: String = "while") -> String {
    let distancePx: Double = transition.tracks.first { $0.role == role }?.travelPx ?? 0
    let leastPx: Double = Self.stillShare * min(transition.from.diameter, transition.to.diameter)
    return distancePx > leastPx ? " \(link) it travelled \(units.length(distancePx))" : ""
  }
}

extension Curve {
  /// The curve as a developer would type it in SwiftUI.
  package var code: String {
    let time: String = "duration: \(trimmed(duration, 2))"
    switch kind {
    case .spring: return ".spring(\(time), bounce: \(trimmed(bounce, 2)))"
    case .linear: return ".linear(\(time))"
    case .easeIn: return ".easeIn(\(time))"
    case .easeOut: return ".easeOut(\(time))"
    case .easeInOut: return ".easeInOut(\(time))"
    case .fastOutSlowIn, .ease, .cubicBezier:
      let points: [Double] = controlPoints.map { [$0.x1, $0.y1, $0.x2, $0.y2] } ?? []
      return ".timingCurve(\((points.map { trimmed($0, 2) } + [time]).joined(separator: ", ")))"
    }
  }

  /// "fit error 0.3%". Material's curve has no name in SwiftUI, so its usual one is added.
  var fitNote: String {
    (kind == .fastOutSlowIn ? "FastOutSlowIn, " : "") + "fit error \(percent(fitError, decimals: 1))"
  }
}

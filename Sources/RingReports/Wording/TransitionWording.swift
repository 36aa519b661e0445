import RingGeometry
import RingResults

/// The sentences that describe one transition, shared by every format.
struct TransitionWording {
  /// Travel below this share of the smaller rest's diameter is not worth a mention.
  private static let stillShare: Double = 0.1

  let transition: Transition
  let units: Units

  /// "0.50–1.13 s"
  var timeSpan: String { "\(fixed(transition.start, 2))–\(seconds(transition.end))" }

  /// " of `avatar`" for a named element, to follow its verdict in a sentence. Otherwise empty.
  var ofElement: String { transition.element.map { " of \($0.codeSpan)" } ?? "" }

  /// "scale of `avatar` at 0.50–1.13 s"
  var title: String { "\(transition.verdict.rawValue)\(ofElement) at \(timeSpan)" }

  /// "660 px → 150 px"
  var sizes: String { transition.kind == .resize ? "\(fromSize) → \(toSize)" : route }

  /// "660 px at (585, 1050) → 150 px at (1023, 147)"
  var route: String { units.route(from: transition.from, to: transition.to, kind: transition.kind) }

  /// What was seen, in a sentence.
  var evidence: String {
    guard transition.kind == .resize else { return motionEvidence }
    let (leaving, arriving): (String, String) = (transition.from.shape.noun, transition.to.shape.noun)
    switch transition.verdict {
    case .scale, .slide, .fade:
      return "One \(noun) \(resizing) from \(fromSize) to \(toSize)\(travel(of: .whole)). "
        + "Sizes in between were seen in \(counted(counts.framesBetweenSizes, "frame")), "
        + "covering \(percent(counts.sizeRangeSeen)) of the range."
    case .slideCrossfade:
      return "The \(name(of: .departing)) \(departingSizes)\(travel(of: .departing)) and faded; "
        + "a separate \(toSize) \(arriving) faded in\(travel(of: .arriving, linkedBy: "as"))."
    case .crossfade:
      return "The \(name(of: .departing)) stayed at \(fromSize) and faded where it stood; "
        + "a separate \(toSize) \(arriving) faded in. Neither travelled."
    case .zoomCrossfade:
      return "The \(fromSize) \(leaving) changed size and faded where it stood, and a separate \(arriving) "
        + "zoomed in to \(toSize). Neither became the other."
    case .slideSnap:
      return "One \(noun) went from \(fromSize) to \(toSize)\(travel(of: .whole)), "
        + "but its size jumped instead of passing through those in between."
    case .cut:
      return "The \(fromSize) \(leaving) was replaced by a \(toSize) \(arriving), with no frame in between."
    case .inconclusive:
      return doubt
    }
  }

  /// "19 frames in flight, longest gap 17 ms"
  var frames: String {
    "\(counted(counts.framesInFlight, "frame")) in flight, longest gap \(milliseconds(counts.longestGapSeconds))"
  }

  /// "120 ms after the action"
  var delay: String? { transition.delay.map { "\(milliseconds($0)) after the action" } }

  /// "26 ms/s, for which the recorder may be to blame"
  var hitches: String? {
    counts.hitchMillisecondsPerSecond.map {
      "\(fixed($0, 0)) ms/s" + ($0.rounded() > 0 ? ", for which the recorder may be to blame" : "")
    }
  }

  /// What a report lists under the pictures. The only markup is `code`.
  func facts(platform: Platform?) -> [(name: String, text: String)] {
    let curve: String? = transition.curve.map { "`\($0.code(for: platform))`, \($0.fitNote(for: platform))" }
    return [("Path", route)] + (delay.map { [("Delay", $0)] } ?? []) + [
      ("Curve", curve ?? "none clearly fits"), ("Frames", frames),
    ]
      + (hitches.map { [("Hitch time ratio", $0)] } ?? [])
  }

  /// "Blue is the large ring, orange is the small ring"
  var colourKey: String {
    transition.tracks.map { "\(TrackStyle($0.role).colourName) is the \(name(of: $0.role))" }
      .joined(separator: ", ").sentenceCased
  }

  /// What a chart's legend or a table calls an object.
  func name(of role: Track.Role) -> String {
    switch role {
    case .whole: noun
    case _ where transition.kind == .move: "\(role == .departing ? "old" : "new") \(noun)"
    case .departing: "\(shrinks ? "large" : "small") \(transition.from.shape.noun)"
    case .arriving: "\(shrinks ? "small" : "large") \(transition.to.shape.noun)"
    }
  }

  private var counts: Evidence { transition.evidence }
  private var shrinks: Bool { transition.from.diameter > transition.to.diameter }
  var fromSize: String { units.size(transition.from) }
  var toSize: String { units.size(transition.to) }

  var noun: String {
    transition.from.shape == transition.to.shape ? transition.from.shape.noun : "element"
  }

  var resizing: String {
    let (from, to): (Pose, Pose) = (transition.from, transition.to)
    let sidesDisagree: Bool = (to.width - from.width).rounded() * (to.height - from.height).rounded() < 0
    return sidesDisagree ? "changed" : shrinks ? "shrank" : "grew"
  }

  /// An object may change size in part before it gives way.
  private var departingSizes: String {
    guard let last: Pose = transition.tracks.first(where: { $0.role == .departing })?.samples.last?.pose,
      last.differsInSize(from: transition.from)
    else { return "stayed at \(fromSize)" }
    return "went from \(fromSize) to \(units.size(last))"
  }

  private var doubt: String {
    let change: String = "The \(noun) went from \(fromSize) to \(toSize)"
    let flight: String = counted(counts.framesInFlight, "frame")
    switch transition.doubt {
    case .tooFewFrames:
      return "\(change) with only \(flight) in flight: too few to tell a real scale from a fake."
    case .ringLost where counts.framesInFlight == 0:
      return
        "\(change), but no flight between the two was found. Record it without a pause, or end the check "
        + "before it with `--to`."
    case .ringLost:
      return "\(change), but could not be found in enough of the \(flight) in flight."
    case .conflictingEvidence, nil:
      return "\(change), and the evidence conflicts: \(percent(counts.sizeRangeSeen)) of the size range was "
        + "seen, but the size also jumped, or the frames partly look like a fake's."
    case .unsurePair:
      return "\(change) without scaling, if the two are one element. Too little links them to be sure."
        + (transition.element == nil
          ? " To judge it, add `\(Route(from: transition.from, to: transition.to).elementFlag)`." : "")
    case .cutOff:
      return "\(change), but the recording starts or ends while it is still changing size."
    }
  }

  private func travel(of role: Track.Role, linkedBy link: String = "while") -> String {
    let distancePx: Double = transition.tracks.first { $0.role == role }?.travelPx ?? 0
    let minPx: Double = Self.stillShare * min(transition.from.diameter, transition.to.diameter)
    return distancePx > minPx ? " \(link) it travelled \(units.length(distancePx))" : ""
  }
}

extension Shape {
  /// What an element of this shape is called in a sentence.
  var noun: String { self == .other ? "element" : rawValue }
}

import RingGeometry
import RingResults

/// What was seen of a move, an entrance or an exit.
extension TransitionWording {
  var motionEvidence: String {
    let seen: String =
      "\(measured) in between were seen in "
      + "\(counted(transition.evidence.framesBetweenSizes, "frame")), covering "
      + "\(percent(transition.evidence.sizeRangeSeen)) of the way."
    switch transition.verdict {
    case .scale, .slide, .fade: return "One \(noun) \(deed). \(seen)"
    case .crossfade, .zoomCrossfade:
      return
        "The \(noun) faded where it stood, and a separate one faded in \(distance) away. Neither travelled."
    case .slideCrossfade:
      return "The \(noun) faded on its way, and a separate one faded in. Neither went the whole \(distance)."
    case .slideSnap: return "One \(noun) \(outcome), but it leapt over much of the way."
    case .cut:
      let isWhole: Bool = transition.evidence.framesBetweenSizes == 0
      return
        "The \(noun) \(outcome)\(isWhole ? ", with no frame in between" : ", and most of that came in one frame")."
    case .inconclusive: return "The \(noun) \(outcome), \(motionDoubt)."
    }
  }

  private var measured: String {
    switch transition.gauge.measure {
    case .size: "Sizes"
    case .place: "Places"
    case .opacity: "Opacities"
    }
  }

  private var distance: String { units.length(transition.from.distance(to: transition.to)) }

  private var outcome: String {
    transition.kind == .move ? "moved \(distance)" : transition.kind == .exit ? "went" : "came"
  }

  private var deed: String {
    guard transition.kind != .move else { return "slid \(distance) \(heading)" }
    let (way, fades): (String, Bool) = (
      transition.kind == .exit ? "out" : "in",
      transition.tracks.flatMap(\.samples).count { $0.opacity < 0.5 } > 1
    )
    let fading: String = fades ? " as it faded \(way)" : ""
    return switch transition.verdict {
    case .scale: "\(resizing) from \(fromSize) to \(toSize)\(fades ? fading : " as it \(outcome)")"
    case .slide: "slid \(distance) \(heading)\(fades ? fading : " as it \(outcome)")"
    default: "faded \(way) where it stood"
    }
  }

  private var heading: String {
    let way: SIMD2<Double> = transition.to.centre - transition.from.centre
    return abs(way.y) >= abs(way.x) ? (way.y < 0 ? "up" : "down") : "to the \(way.x < 0 ? "left" : "right")"
  }

  private var motionDoubt: String {
    let flight: String = counted(transition.evidence.framesInFlight, "frame")
    return switch transition.doubt {
    case .tooFewFrames: "with only \(flight) in flight: too few to tell an animation from a cut"
    case .ringLost: "but could not be found in enough of the \(flight) in flight"
    case .cutOff: "but the recording starts or ends while it is still on its way"
    case .conflictingEvidence, .unsurePair, nil:
      "but much of that came in one frame, for which the app or the recorder may be to blame"
    }
  }
}

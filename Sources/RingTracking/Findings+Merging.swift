import RingMotion

extension Findings {
  /// Adds what was found in a region whose top left corner is at `x`, `y` in the frame.
  mutating func append(_ part: Findings, shiftedByX x: Int, y: Int) {
    func shifted(_ circle: Circle) -> Circle {
      Circle(x: circle.x + Double(x), y: circle.y + Double(y), diameter: circle.diameter)
    }
    for var transition in part.transitions {
      (transition.from, transition.to) = (shifted(transition.from), shifted(transition.to))
      transition.tracks = transition.tracks.map { track in
        Track(
          role: track.role,
          samples: track.samples.map {
            Sample(time: $0.time, circle: shifted($0.circle), opacity: $0.opacity)
          })
      }
      transitions.append(transition)
    }
    let listed: ArraySlice<RestingRing> = part.rests.prefix(PairingLimits.mostListedRests - rests.count)
    rests += listed.map {
      RestingRing(circle: shifted($0.circle), start: $0.start, end: $0.end, fate: $0.fate.mapped(by: shifted))
    }
    unlistedRestCount += part.unlistedRestCount + part.rests.count - listed.count
    distinctFrameCount += part.distinctFrameCount
  }
}

extension RestingRing.Fate {
  fileprivate func mapped(by change: (Circle) -> Circle) -> RestingRing.Fate {
    switch self {
    case .stayed, .obscured, .nothingArrived: self
    case .followed(let circle): .followed(to: change(circle))
    case .matched(let circle, let likeness): .matched(to: change(circle), likeness: likeness)
    case .moved(let circle): .moved(to: change(circle))
    case .partOf(let circle): .partOf(change(circle))
    case .unlike(let circle, let likeness): .unlike(change(circle), likeness: likeness)
    case .unlinked(let circle): .unlinked(change(circle))
    case .partnerTaken(let circle): .partnerTaken(change(circle))
    }
  }
}

import Foundation
import RingMotion

/// One change of a ring: how it goes, where to and when. Lengths are points.
package struct Step: Sendable, Hashable {
  /// The share of its size that a zooming ring has where it is invisible.
  private static let zoomedOutShare: Double = 0.5
  /// A cut is over before any next frame.
  private static let cutSeconds: Double = 1e-6

  package let motion: Motion
  package let to: Pose
  package let curve: Curve
  /// How far the path bows sideways at its middle, as a share of its length.
  package let bend: Double
  /// From then on the ring is exactly at rest.
  package let finishTime: Double

  package init(_ motion: Motion, to: Pose, curve: Curve, bend: Double = 0) {
    self.motion = motion
    self.to = to
    self.curve = motion == .cut ? Curve(kind: .linear, start: curve.start, duration: Self.cutSeconds) : curve
    self.bend = bend
    finishTime = self.curve.time(whenWithin: Curve.finishedShare)
  }

  func progress(at time: Double) -> Double {
    time > finishTime ? 1 : curve.progress(at: time)
  }

  /// What is drawn at `time`, back to front, of a ring that rested at `from`.
  func layers(of style: RingStyle, from: Pose, at time: Double) -> [Layer] {
    let progress: Double = progress(at: time)
    // A bouncy spring's swing back does not bring the old ring back.
    let fade: Double = curve.bounce > 0 && time > firstArrivalTime ? 1 : min(progress, 1)
    let moving: Pose = pose(from: from, progress: progress)
    func pair(_ old: Pose, _ new: Pose, newStyle: RingStyle? = nil) -> [Layer] {
      [
        Layer(style, old, opacity: 1 - fade, strokeOf: motion == .twinScale ? from : nil),
        Layer(newStyle ?? style, new, opacity: fade, strokeOf: motion == .twinScale ? to : nil),
      ].filter { $0.opacity > 0 }
    }
    func cornerAligned(_ diameter: Double) -> Pose {
      let shift: Double = (diameter - moving.diameter) / 2
      return Pose(x: moving.x + shift, y: moving.y + shift, diameter: diameter)
    }
    func zoomed(_ pose: Pose, shown: Double) -> Pose {
      pose.resized(to: pose.diameter * (Self.zoomedOutShare + (1 - Self.zoomedOutShare) * shown))
    }
    func snapped(_ hasJumped: Bool) -> [Layer] {
      [Layer(style, moving.resized(to: hasJumped ? to.diameter : from.diameter))]
    }
    switch motion {
    case .scale, .cut: return [Layer(style, moving)]
    case .twinScale: return pair(moving, moving)
    case .slideCrossfade: return pair(moving.resized(to: from.diameter), moving.resized(to: to.diameter))
    case .offsetSlideCrossfade: return pair(cornerAligned(from.diameter), cornerAligned(to.diameter))
    case .parkedSlideCrossfade: return pair(moving.resized(to: from.diameter), to)
    case .crossfade: return pair(from, to)
    case .zoomCrossfade: return pair(zoomed(from, shown: 1 - fade), zoomed(to, shown: progress))
    case .snapAtStart: return snapped(progress > 0)
    case .snapMidway: return snapped(progress > 0.5)
    case .snapAtEnd: return snapped(fade > 0.99)
    case .move: return snapped(false)
    case .dismiss: return fade < 1 ? [Layer(style, from, opacity: 1 - fade)] : []
    case .replace: return pair(from, to, newStyle: Self.unrelated(to: style))
    }
  }

  /// When an underdamped spring first reaches its target.
  private var firstArrivalTime: Double {
    let damping: Double = 1 - curve.bounce
    let swing: Double = (1 - damping * damping).squareRoot()
    return curve.start + (.pi - atan2(swing, damping)) / swing * curve.duration / (2 * .pi)
  }

  private func pose(from: Pose, progress: Double) -> Pose {
    var pose: Pose = from.moved(towards: to, by: progress)
    let bow: Double = 4 * bend * progress * (1 - progress)
    pose.x -= (to.y - from.y) * bow
    pose.y += (to.x - from.x) * bow
    return pose
  }

  /// Another shape, in the accent colour of the opposite hue.
  private static func unrelated(to style: RingStyle) -> RingStyle {
    let hue: Int = Colour.accents.firstIndex(of: style.colour) ?? 0
    let colour: Colour = Colour.accents[(hue + Colour.accents.count / 2) % Colour.accents.count]
    let isFilled: Bool = [.pie, .disc, .photo, .borderedPhoto].contains(style.kind)
    return isFilled ? RingStyle(.bareArc, colour: colour) : RingStyle(.disc, colour: colour, label: "OK")
  }
}

extension Pose {
  func resized(to diameter: Double) -> Pose {
    Pose(x: x, y: y, diameter: diameter)
  }

  func scaled(by factor: Double) -> Pose {
    Pose(x: x * factor, y: y * factor, diameter: diameter * factor)
  }
}

import Foundation
import RingGeometry

/// One change of an element: how it goes, where to and when. Lengths are points.
package struct Step: Sendable, Hashable {
  /// A passing fault of the app's in a real scale.
  package enum Flaw: Sendable, Hashable {
    /// Nothing is drawn at these times.
    case blink(Range<Double>)
    /// It lands this far from its rest, and jumps there at `time`.
    case jump(x: Double, y: Double, time: Double)
    /// Its corners are square in flight. Only a `BoxStyle` can show that.
    case squareCorners
    /// At these times it shows something else, such as a placeholder.
    case content(Appearance, Range<Double>)
    /// In flight nothing of it is drawn above this height.
    case clipped(y: Double)
    /// In flight it is drawn over the scene's bar, which it rests beneath.
    case overBar
    /// Half way it is this many times too wide, and its photo with it.
    case squashed(ratio: Double)
    /// It sets off from the screen's top left corner.
    case startsInCorner
    /// At this time it snaps back, and flies again.
    case restarts(time: Double)
  }

  /// The share of its size that a zooming element has where it is invisible.
  private static let zoomedOutShare: Double = 0.5
  /// A cut is over before any next frame.
  private static let cutSeconds: Double = 1e-6

  package let motion: Motion
  package var to: Pose
  package let curve: Curve
  /// How far the path bows sideways at its middle, as a share of its length.
  package let bend: Double
  /// The shares of the change of size that the old and the new copy of a slide or snap do make.
  package var scaledShares: SIMD2<Double> = .zero
  /// The timing of the fade, where it is not that of the motion.
  package var fadeCurve: Curve?
  /// How it looks afterwards, if that changes.
  package var newAppearance: Appearance?
  /// A copy stays at the first rest, as a list keeps its avatar.
  package var keepsOriginal: Bool = false
  /// With it, the two copies of a `slideCrossfade` do not fade: each rides its own page.
  package var push: Scene.Push?
  package var flaw: Flaw?
  private let arrivalTime: Double

  /// From then on the element is exactly at rest.
  package var finishTime: Double {
    let fadeEnd: Double = fadeCurve.map { $0.start + $0.duration } ?? arrivalTime
    switch flaw {
    case .blink(let span), .content(_, let span): return max(arrivalTime, fadeEnd, span.upperBound)
    case .jump(_, _, let time): return max(arrivalTime, fadeEnd, time)
    case .restarts(let time): return max(arrivalTime, fadeEnd) + time - curve.start
    case .squareCorners, .clipped, .overBar, .squashed, .startsInCorner, nil: return max(arrivalTime, fadeEnd)
    }
  }

  package init(_ motion: Motion, to: Pose, curve: Curve, bend: Double = 0) {
    self.motion = motion
    self.to = to
    self.curve = motion == .cut ? Curve(kind: .linear, start: curve.start, duration: Self.cutSeconds) : curve
    self.bend = bend
    arrivalTime = self.curve.time(whenWithin: Curve.finishedShare)
  }

  func progress(at time: Double) -> Double {
    time > arrivalTime ? 1 : curve.progress(at: time)
  }

  /// What is drawn at `time`, back to front, of an element that rested at `from`.
  func layers(of old: Appearance, from: Pose, at time: Double) -> [Layer] {
    if case .restarts(let again) = flaw, time >= again {
      return soundLayers(of: old, from: from, at: time - again + curve.start)
    }
    let isFlying: Bool = time <= arrivalTime
    return soundLayers(of: old, from: from, at: time).compactMap { sound in
      var layer: Layer = sound
      switch flaw {
      case .blink(let span) where span.contains(time): return nil
      case .content(let other, let span) where span.contains(time): layer.appearance = other
      case .clipped(let y) where isFlying: layer.clipTopPt = y
      case .overBar: layer.isOverBar = isFlying
      case .squashed(let ratio) where isFlying:
        layer.photoStretch = pow(ratio, sin(.pi * progress(at: time)))
        layer.pose.height /= layer.photoStretch
      default: break
      }
      return layer
    }
  }

  /// The same with no flaw in how they are drawn.
  private func soundLayers(of old: Appearance, from: Pose, at time: Double) -> [Layer] {
    let new: Appearance = newAppearance?.ticked(to: time) ?? (motion == .replace ? old.unrelated : old)
    let progress: Double = progress(at: time)
    // A bouncy spring's swing back does not bring the old copy back.
    let fade: Double =
      fadeCurve?.progress(at: time) ?? (curve.bounce > 0 && time > firstArrivalTime ? 1 : min(progress, 1))
    let moving: Pose = pose(from: from, at: time)
    let departing: Pose = from.moved(towards: to, by: scaledShares.x * progress).placed(at: moving)
    let arriving: Pose = to.moved(towards: from, by: scaledShares.y * (1 - progress)).placed(at: moving)
    func pair(_ oldPose: Pose, _ newPose: Pose) -> [Layer] {
      [
        Layer(old, oldPose, opacity: 1 - fade, strokeOf: motion == .twinScale ? from : nil),
        Layer(new, newPose, opacity: fade, strokeOf: motion == .twinScale ? to : nil),
      ].filter { $0.opacity > 0 }
    }
    func cornerAligned(_ pose: Pose) -> Pose {
      pose.shifted(x: (pose.width - moving.width) / 2, y: (pose.height - moving.height) / 2)
    }
    func zoomed(_ pose: Pose, shown: Double) -> Pose {
      pose.scaled(by: Self.zoomedOutShare + (1 - Self.zoomedOutShare) * shown)
    }
    func snapped(_ hasJumped: Bool) -> [Layer] { [hasJumped ? Layer(new, arriving) : Layer(old, departing)] }
    switch motion {
    case .scale, .cut:
      if let between: Appearance = fade < 1 ? old.animated(towards: new, by: fade) : new {
        return [Layer(between, moving)]
      }
      return [Layer(old, moving), Layer(new, moving, opacity: fade)]
    case .twinScale: return pair(moving, moving)
    case .slideCrossfade:
      guard let shifts: (old: Double, new: Double) = push?.shiftsPt(at: time) else {
        return pair(departing, arriving)
      }
      var covered: Layer = Layer(old, from.shifted(x: shifts.old))
      covered.isOnPage = true
      return [covered, Layer(new, to.shifted(x: shifts.new))]
    case .offsetSlideCrossfade: return pair(cornerAligned(departing), cornerAligned(arriving))
    case .parkedSlideCrossfade: return pair(departing, to)
    case .crossfade: return pair(from, to)
    case .zoomCrossfade: return pair(zoomed(from, shown: 1 - fade), zoomed(to, shown: progress))
    case .snapAtStart: return snapped(progress > 0)
    case .snapMidway: return snapped(progress > 0.5)
    case .snapAtEnd: return snapped(fade > 0.99)
    case .move: return snapped(false)
    case .dismiss: return fade < 1 ? [Layer(old, from, opacity: 1 - fade)] : []
    case .replace: return pair(from, to)
    }
  }

  /// When an underdamped spring first reaches its target.
  private var firstArrivalTime: Double {
    let damping: Double = 1 - curve.bounce
    let swing: Double = (1 - damping * damping).squareRoot()
    return curve.start + (.pi - atan2(swing, damping)) / swing * curve.duration / (2 * .pi)
  }

  private func pose(from: Pose, at time: Double) -> Pose {
    let progress: Double = progress(at: time)
    var pose: Pose = from.moved(towards: to, by: progress)
    let bow: Double = 4 * bend * progress * (1 - progress)
    pose.x -= (to.y - from.y) * bow
    pose.y += (to.x - from.x) * bow
    switch flaw {
    case .jump(let x, let y, let jumpTime) where time < jumpTime:
      pose = pose.shifted(x: x * progress, y: y * progress)
    case .squareCorners where time <= arrivalTime: (pose.shape, pose.cornerRadius) = (.box, 0)
    case .startsInCorner: pose = pose.placed(at: pose.centre + (from.size / 2 - from.centre) * (1 - progress))
    default: break
    }
    return pose
  }
}

import type { JSX } from 'preact';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <svg key={star} viewBox="0 0 24 24" class={star <= count ? 'earned' : undefined} aria-hidden="true">
          <path d="M12 2.500l2.900 6.200 6.700.8-5 4.600 1.400 6.700-6-3.400-6 3.400 1.400-6.700-5-4.600 6.700-.8z" />
        </svg>
      ))}
    </span>
  );
}

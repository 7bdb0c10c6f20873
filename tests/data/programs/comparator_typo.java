// BUG: comparator typo: the last tie-break is `this.c - o.r` (should be o.c).
import java.util.*; import java.io.*;
public class Main {
  static class P implements Comparable<P>{int r,c,d;P(int r,int c,int d){this.r=r;this.c=c;this.d=d;}
    public int compareTo(P o){ if(d!=o.d) return d-o.d; if(r!=o.r) return r-o.r; return this.c-o.r; }}
  public static void main(String[] a) throws Exception{
    Scanner s=new Scanner(System.in); int n=s.nextInt(); int[][] g=new int[n][n]; int r=0,c=0;
    for(int i=0;i<n;i++)for(int j=0;j<n;j++){g[i][j]=s.nextInt(); if(g[i][j]==9){r=i;c=j;g[i][j]=0;}}
    int size=2,cnt=0,t=0; int[] dr={-1,0,0,1},dc={0,-1,1,0};
    while(true){ PriorityQueue<P> q=new PriorityQueue<>(); boolean[][] v=new boolean[n][n]; q.add(new P(r,c,0)); v[r][c]=true; boolean ate=false;
      while(!q.isEmpty()){P p=q.poll();
        if(g[p.r][p.c]>0&&g[p.r][p.c]<size){g[p.r][p.c]=0;r=p.r;c=p.c;t+=p.d;if(++cnt==size){size++;cnt=0;}ate=true;break;}
        for(int k=0;k<4;k++){int x=p.r+dr[k],y=p.c+dc[k]; if(x<0||y<0||x>=n||y>=n||v[x][y]||g[x][y]>size)continue; v[x][y]=true;q.add(new P(x,y,p.d+1));}}
      if(!ate)break;}
    System.out.println(t);}}
